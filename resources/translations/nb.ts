<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="nb_NO">
  <!-- Model-translated. -->
  <context>
    <name>cardgames</name>
    <message>
      <source>{number}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Card table</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln card(s) face down</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} to {pile}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the {suit} foundation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cell {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>column {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A card on a foundation stays there, unless you undo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} is in a cell already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing takes the {card} yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A cell holds only one card.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only a king goes into an empty column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The foundation needs the {card} first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That card is covered, and cards move one at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cards move one at a time. Settings can let a drag play a run out through the free cells.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Cards move one at a time, so that run needs %Ln free cell(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>A run can only go to another column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A king can start an empty column, but goes on no other card.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} goes only on the {parent}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bonus round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the stock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>drop {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>hand card {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The round is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play a card from your hand onto a drop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} matches neither suit nor rank of the {top}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} matches no drop in suit or rank.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln card(s) left</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>earned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bonus round at</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score to beat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exchange: −{seconds} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exchange</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practice: no clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>clubs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>diamonds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>hearts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>spades</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>jack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>queen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>king</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deal by number…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily challenge…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New practice game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back to the last winnable position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show me</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open board…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add to the desktop’s menu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About Cardgames</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move cards to the foundations automatically</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show whether the game is still winnable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mark the cards that the foundations need next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New game by grade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily challenge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next month</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous month</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back up everything</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>It holds %Ln finished game(s). It replaces your statistics, settings and games in progress, of which a backup is kept.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Restore this backup?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restore</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restore a backup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The backup is restored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The statistics are reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every finished game is taken out of your record. A backup is kept, which you can restore.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reset your statistics?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file was not saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is the file your games are kept in. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What was there before is kept in {file}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is not a Cardgames backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is from a newer version of Cardgames.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is over 1 GiB, too large to be a Cardgames backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version {version}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt {version} and PySide6, © The Qt Company Ltd. and others, under the GNU Lesser General Public License, version 3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Licences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Norwegian and isiZulu texts are model-translated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your games are kept in {folder}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The menu entry could not be written</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cardgames is in your desktop’s menu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To take it out again, delete {file}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>played</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>streak of %Ln day(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play {game}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same cards for everyone. Past days can be played too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deal by number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A number from {first} to {last}:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is not a number in this range.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Build each of the four foundations up in suit, from ace to king, and you win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One card moves at a time: the exposed card of a column, or a card in a cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Columns build down in the same suit. Only a king goes into an empty column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each of the eight cells holds any one card.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dig for aces and twos first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep two cells free before digging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs in one suit never block themselves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Empty a column only when a king is ready.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the mouse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a card, or click it to send it to its foundation, its parent, an empty column or a cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Right-click sends a card to a cell. Press a covered card to see all of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The coach</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every new deal can be won. Its grade, Gentle to Fiendish, is the fewest cells that win it: 4 to 8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint shows the next move of a winning line. Show me plays the line out, and counts as giving up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review, after a game, marks each move that threw the win away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A win is unaided if you took no hint, no way back, and never saw “Still winnable?” say no.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play cards from your hand of five onto the three drops, matching the top card in suit or rank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An 8 goes on anything. Any card goes on an 8, or on an empty drop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clear the round by playing every card that is not an 8 before the 30 dots run out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If nothing in your hand fits, it is exchanged at a cost of {seconds} seconds. If nothing in the stock fits either, the round ends.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A game is two rounds, and {points} points earn a third.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each card scores {card}, and up to {speed} more while the ring runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A rank match pays that drop’s bonus, and raises it by {step} for the rest of the round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clearing pays {clear}, and {dot} for each dot left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One to four 8s in hand when you clear pay {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A click plays a card if only one drop takes it. Otherwise click the card, then the drop, or drag it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practice has no clock, and has undo and hints. It stays out of your scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move the focus from pile to pile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick up a card, or put it down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Send the card where a click would</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put the card back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick up from a column, or put down on it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick up from a cell, or put down in it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Send the card to a free cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put the card on its foundation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick a card</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play it on a drop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Menus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>General</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Green</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Teal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Navy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crimson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Felt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Card back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Large indices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dragging a run plays it out through the free cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A click selects a card, and a second click places it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pointing at a card shows its neighbours in suit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the timer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Same as the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{language} (model-translated)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Volume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the tips again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every card is on the foundations already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That board cannot be played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no board in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A board cannot be larger than {subject} KiB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{subject}” is not a card.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} appears twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missing from the board: {subject}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A board has 8 columns, not {subject}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{subject} cards in cells are more than there are cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{subject}” is not a foundation. Write each suit once, as in H-5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is a second “{subject}” line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line {number}: {problem}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} goes to its foundation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moving the {card} frees the {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moving the {card} digs toward the {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} goes on the {other}, which frees a cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moving the {card} empties its column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} takes an empty column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} builds on the {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This position cannot be won.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This board is beyond the solver’s limit, so there is no hint.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Went back %Ln move(s). From here the game can be won.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>No way to win this board was found, even from its start.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The solver has tried every line. You can still play it, but it will not count.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deal {number} cannot be won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play it anyway</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No game is in progress.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln move(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>Leaving this game counts as a loss, and ends your streak of %Ln win(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>End your streak?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give up this game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This counts as giving up: a win from here is not yours, even if you take over.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>It ends your streak of %Ln win(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Show the way to win?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a card, or just click it. Columns build down in suit, one card at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The review shows where the win went, and what would have kept it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No move is left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Win by building each suit up from its ace. Dig for the aces and twos first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only a king can go into an empty column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try to keep two cells free before you dig.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stuck? Hint always knows whether the game can be won, and how.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play a card on a drop of the same suit or rank. An 8 goes on anything.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play all your cards onto the three drops, matching suit or rank. Rank matches and speed earn more. An 8 goes on anything, but pays most if you keep it to the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start the clock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ready?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practise first</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln second(s) left</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>You gave up with {score} points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No card fitted, so your hand was exchanged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only an 8 fits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each 8 still in hand when you clear pays a growing bonus.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every rank match raises that drop’s bonus, so match on one drop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep different suits on the drops, and you will need fewer exchanges.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start round 2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start the bonus round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practise again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play for points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watch par</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The best line found scores {points}. It knew the order of the stock.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Par</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} clears the round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} is a rank match, and pays that drop’s bonus.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} sets up a rank match with another card in your hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} goes here, and leaves your best drop open for a match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} is the last of its rank, so it can match nothing to come.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} fits, so you can keep your 8s for the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {card} fits here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tip: {tip}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The clock is stopped and the cards are face down.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{card} picked up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checking every move…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next mistake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play from here</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln move(s) threw the win away.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>This board could never be won.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No move threw the win away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your moves: {yours}. Best line found: {best}. (Foundation moves aside.)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Here {played} lost the game; {better} would have kept the win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cleared!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time is up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No card fits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Final score: {score}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Par knew the order of the stock, and leaves speed and time aside.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{score} points: you have earned the bonus round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points} more in round 2 earns the bonus round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bonus round is already yours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practice is not counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your best score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number {place} among your scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You, without speed and time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Par (proven best)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Par (best found)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Moves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Streak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your first win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your fastest win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your fewest moves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unaided</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You won!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gentle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fiendish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any grade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deal {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily, {day}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not counted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your best: {score}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Your best: {time}, %Ln move(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Cards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rank matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clear bonus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>8s held</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restarted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An open game of planning. Every new deal can be won.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A race against the clock. Match suit or rank, fast.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Streak: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fastest win: {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take your time: undo is free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two rounds of two minutes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Won unaided</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Abandoned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>History</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finished games are listed here, to replay or play again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export as JSON…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back up everything…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reset statistics…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its moves cannot be read. Its result still counts, and you can play the deal again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This game cannot be replayed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Win rate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Current streak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest streak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fastest win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median time of a win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewest moves in a win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median moves in a win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{won} of {played}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Win rate over time</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Each point is the share won of up to %Ln game(s) running.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Your wins will draw a line here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Win rate by grade</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln day(s) won</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Best score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rounds cleared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bonus rounds reached</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest match streak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores over time</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Each point is the mean score of %Ln finished game(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Each point is a finished game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your scores will draw a line here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the points came from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shares of all your points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ten best scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your record starts with your first game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every game you finish is kept here, for good.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Still winnable?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click to turn this on or off. Once it has said no, a win is not unaided.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Timeline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your game is still here. The details are in {file}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Something went wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can go on playing. Everything is saved as soon as that is possible again, if Cardgames is still open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your games cannot be saved just now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your games are being saved again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are left untouched in {file}
You can play, but nothing is saved until you upgrade.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your saved games are from a newer Cardgames</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your game of {game} was set aside. Everything else is as it was.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A saved game cannot be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your saved games were damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The damaged file is kept as {file}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no automatic backup, so your record starts afresh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is an automatic backup from {day}, {time}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start afresh</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
