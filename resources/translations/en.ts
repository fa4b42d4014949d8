<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
  <context>
    <name>cardgames</name>
    <message numerus="yes">
      <source>Leaving this game counts as a loss, and ends your streak of %Ln win(s).</source>
      <translation>
        <numerusform>Leaving this game counts as a loss, and ends your streak of %Ln win.</numerusform>
        <numerusform>Leaving this game counts as a loss, and ends your streak of %Ln wins.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Daily streak: %Ln day(s)</source>
      <translation>
        <numerusform>Daily streak: %Ln day</numerusform>
        <numerusform>Daily streak: %Ln days</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln move(s)</source>
      <translation>
        <numerusform>%Ln move</numerusform>
        <numerusform>%Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It added %Ln finished game(s).</source>
      <translation>
        <numerusform>It added %Ln finished game.</numerusform>
        <numerusform>It added %Ln finished games.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Restoring adds the %Ln game(s) that you do not have, and takes nothing away.</source>
      <translation>
        <numerusform>Restoring adds the %Ln game that you do not have, and takes nothing away.</numerusform>
        <numerusform>Restoring adds the %Ln games that you do not have, and takes nothing away.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It holds %Ln finished game(s).</source>
      <translation>
        <numerusform>It holds %Ln finished game.</numerusform>
        <numerusform>It holds %Ln finished games.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Went back %Ln move(s). From here the game can be won.</source>
      <translation>
        <numerusform>Went back %Ln move. From here the game can be won.</numerusform>
        <numerusform>Went back %Ln moves. From here the game can be won.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{aim}: move %Ln card(s) first</source>
      <translation>
        <numerusform>{aim}: move %Ln card first</numerusform>
        <numerusform>{aim}: move %Ln cards first</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This position cannot be won: it would take %Ln more cell(s).</source>
      <translation>
        <numerusform>This position cannot be won: it would take %Ln more cell.</numerusform>
        <numerusform>This position cannot be won: it would take %Ln more cells.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That sends %Ln card(s) to the foundations.</source>
      <translation>
        <numerusform>That sends %Ln card to the foundations.</numerusform>
        <numerusform>That sends %Ln cards to the foundations.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That uncovers {card}, and sends %Ln card(s) to the foundations.</source>
      <translation>
        <numerusform>That uncovers {card}, and sends %Ln card to the foundations.</numerusform>
        <numerusform>That uncovers {card}, and sends %Ln cards to the foundations.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Then %Ln move(s) will send {count} cards to the foundations.</source>
      <translation>
        <numerusform>Then %Ln move will send {count} cards to the foundations.</numerusform>
        <numerusform>Then %Ln moves will send {count} cards to the foundations.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} is then %Ln move(s) away.</source>
      <translation>
        <numerusform>{card} is then %Ln move away.</numerusform>
        <numerusform>{card} is then %Ln moves away.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You stopped after %Ln move(s)</source>
      <translation>
        <numerusform>You stopped after %Ln move</numerusform>
        <numerusform>You stopped after %Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s), which is par: no win is shorter.</source>
      <translation>
        <numerusform>You won in %Ln move, which is par: no win is shorter.</numerusform>
        <numerusform>You won in %Ln moves, which is par: no win is shorter.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s), par {par}.</source>
      <translation>
        <numerusform>You won in %Ln move, par {par}.</numerusform>
        <numerusform>You won in %Ln moves, par {par}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s).</source>
      <translation>
        <numerusform>You won in %Ln move.</numerusform>
        <numerusform>You won in %Ln moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You never lost the win, but %Ln detour(s) cost {cost} moves.</source>
      <translation>
        <numerusform>You never lost the win, but %Ln detour cost {cost} moves.</numerusform>
        <numerusform>You never lost the win, but %Ln detours cost {cost} moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You went back, and won in %Ln.</source>
      <translation>
        <numerusform>You went back, and won in %Ln.</numerusform>
        <numerusform>You went back, and won in %Ln.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %Ln more move(s).</source>
      <translation>
        <numerusform>Win in %Ln more move.</numerusform>
        <numerusform>Win in %Ln more moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %Ln move(s).</source>
      <translation>
        <numerusform>Win in %Ln move.</numerusform>
        <numerusform>Win in %Ln moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Play to a column or a foundation %Ln more time(s), and waste no moves on the way.</source>
      <translation>
        <numerusform>Play to a column or a foundation %Ln more time, and waste no moves on the way.</numerusform>
        <numerusform>Play to a column or a foundation %Ln more times, and waste no moves on the way.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That costs %Ln extra move(s).</source>
      <translation>
        <numerusform>That costs %Ln extra move.</numerusform>
        <numerusform>That costs %Ln extra moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This move cost %Ln extra move(s).</source>
      <translation>
        <numerusform>This move cost %Ln extra move.</numerusform>
        <numerusform>This move cost %Ln extra moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This move began a detour of %Ln extra move(s).</source>
      <translation>
        <numerusform>This move began a detour of %Ln extra move.</numerusform>
        <numerusform>This move began a detour of %Ln extra moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} reaches its foundation in %Ln move(s), and the game can be won.</source>
      <translation>
        <numerusform>{card} reaches its foundation in %Ln move, and the game can be won.</numerusform>
        <numerusform>{card} reaches its foundation in %Ln moves, and the game can be won.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After %Ln move(s), the foundations hold {cards}.</source>
      <translation>
        <numerusform>After %Ln move, the foundations hold {cards}.</numerusform>
        <numerusform>After %Ln moves, the foundations hold {cards}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That took you %Ln move(s).</source>
      <translation>
        <numerusform>That took you %Ln move.</numerusform>
        <numerusform>That took you %Ln moves.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After your move, a win would take %Ln more cell(s).</source>
      <translation>
        <numerusform>After your move, a win would take %Ln more cell.</numerusform>
        <numerusform>After your move, a win would take %Ln more cells.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln card(s)</source>
      <translation>
        <numerusform>%Ln card</numerusform>
        <numerusform>%Ln cards</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln cell(s)</source>
      <translation>
        <numerusform>%Ln cell</numerusform>
        <numerusform>%Ln cells</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>with %Ln cell(s)</source>
      <translation>
        <numerusform>with %Ln cell</numerusform>
        <numerusform>with %Ln cells</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Deal {number} needs %Ln cell(s)</source>
      <translation>
        <numerusform>Deal {number} needs %Ln cell</numerusform>
        <numerusform>Deal {number} needs %Ln cells</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Play with %Ln cell(s)</source>
      <translation>
        <numerusform>Play with %Ln cell</numerusform>
        <numerusform>Play with %Ln cells</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Try with %Ln cell(s)</source>
      <translation>
        <numerusform>Try with %Ln cell</numerusform>
        <numerusform>Try with %Ln cells</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It ends your streak of %Ln win(s).</source>
      <translation>
        <numerusform>It ends your streak of %Ln win.</numerusform>
        <numerusform>It ends your streak of %Ln wins.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Won in %Ln move(s)</source>
      <translation>
        <numerusform>Won in %Ln move</numerusform>
        <numerusform>Won in %Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solved in %Ln move(s)</source>
      <translation>
        <numerusform>Solved in %Ln move</numerusform>
        <numerusform>Solved in %Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You missed gold by %Ln move(s)</source>
      <translation>
        <numerusform>You missed gold by %Ln move</numerusform>
        <numerusform>You missed gold by %Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You missed silver by %Ln move(s)</source>
      <translation>
        <numerusform>You missed silver by %Ln move</numerusform>
        <numerusform>You missed silver by %Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You missed bronze by %Ln move(s)</source>
      <translation>
        <numerusform>You missed bronze by %Ln move</numerusform>
        <numerusform>You missed bronze by %Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln win(s) in a row</source>
      <translation>
        <numerusform>%Ln win in a row</numerusform>
        <numerusform>%Ln wins in a row</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Cards move one at a time, so these need %Ln free cell(s).</source>
      <translation>
        <numerusform>Cards move one at a time, so these need %Ln free cell.</numerusform>
        <numerusform>Cards move one at a time, so these need %Ln free cells.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It takes %Ln more win(s), on a first try and without help.</source>
      <translation>
        <numerusform>It takes %Ln more win, on a first try and without help.</numerusform>
        <numerusform>It takes %Ln more wins, on a first try and without help.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It takes %Ln more game(s).</source>
      <translation>
        <numerusform>It takes %Ln more game.</numerusform>
        <numerusform>It takes %Ln more games.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No card has reached a foundation in %Ln move(s). Hint says what to aim for.</source>
      <translation>
        <numerusform>No card has reached a foundation in %Ln move. Hint says what to aim for.</numerusform>
        <numerusform>No card has reached a foundation in %Ln moves. Hint says what to aim for.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{move} keeps %Ln suit(s) showing.</source>
      <translation>
        <numerusform>{move} keeps %Ln suit showing.</numerusform>
        <numerusform>{move} keeps %Ln suits showing.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You cleared %Ln round(s), and held 8s paid you {points}.</source>
      <translation>
        <numerusform>You cleared %Ln round, and held 8s paid you {points}.</numerusform>
        <numerusform>You cleared %Ln rounds, and held 8s paid you {points}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You cleared %Ln round(s).</source>
      <translation>
        <numerusform>You cleared %Ln round.</numerusform>
        <numerusform>You cleared %Ln rounds.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln second(s) left</source>
      <translation>
        <numerusform>%Ln second left</numerusform>
        <numerusform>%Ln seconds left</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln round(s) cleared</source>
      <translation>
        <numerusform>%Ln round cleared</numerusform>
        <numerusform>%Ln rounds cleared</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>No drop takes your last %Ln card(s).</source>
      <translation>
        <numerusform>No drop takes the %Ln card that is left.</numerusform>
        <numerusform>No drop takes your last %Ln cards.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Time ran out %Ln card(s) short of a clear.</source>
      <translation>
        <numerusform>Time ran out %Ln card short of a clear.</numerusform>
        <numerusform>Time ran out %Ln cards short of a clear.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Finish %Ln more new deal(s) to see a trend.</source>
      <translation>
        <numerusform>Finish %Ln more new deal to see a trend.</numerusform>
        <numerusform>Finish %Ln more new deals to see a trend.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln miss(es) in a row, so your hand rests for {seconds} s.</source>
      <translation>
        <numerusform>%Ln miss in a row, so your hand rests for {seconds} s.</numerusform>
        <numerusform>%Ln misses in a row, so your hand rests for {seconds} s.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln game(s)</source>
      <translation>
        <numerusform>%Ln game</numerusform>
        <numerusform>%Ln games</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your table after %Ln move(s)</source>
      <translation>
        <numerusform>Your table after %Ln move</numerusform>
        <numerusform>Your table after %Ln moves</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln day(s) in a row</source>
      <translation>
        <numerusform>%Ln day in a row</numerusform>
        <numerusform>%Ln days in a row</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln position(s) to solve. Turning points from your games come back here too.</source>
      <translation>
        <numerusform>%Ln position to solve. Turning points from your games come back here too.</numerusform>
        <numerusform>%Ln positions to solve. Turning points from your games come back here too.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln mistake(s) of yours to put right</source>
      <translation>
        <numerusform>%Ln mistake of yours to put right</numerusform>
        <numerusform>%Ln mistakes of yours to put right</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{mistakes}, and %Ln new position(s).</source>
      <translation>
        <numerusform>{mistakes}, and %Ln new position.</numerusform>
        <numerusform>{mistakes}, and %Ln new positions.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %Ln day(s).</source>
      <translation>
        <numerusform>It comes back in %Ln day.</numerusform>
        <numerusform>It comes back in %Ln days.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>From the turning points of your last %Ln game(s)</source>
      <translation>
        <numerusform>From the turning points of your last %Ln game</numerusform>
        <numerusform>From the turning points of your last %Ln games</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solve %Ln more for level {level}.</source>
      <translation>
        <numerusform>Solve %Ln more for level {level}.</numerusform>
        <numerusform>Solve %Ln more for level {level}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solve %Ln new one(s) in a row for level {level}.</source>
      <translation>
        <numerusform>Solve %Ln new one in a row for level {level}.</numerusform>
        <numerusform>Solve %Ln new ones in a row for level {level}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You fixed %Ln mistake(s) from your games.</source>
      <translation>
        <numerusform>You fixed %Ln mistake from your games.</numerusform>
        <numerusform>You fixed %Ln mistakes from your games.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln mistake(s) learnt for good.</source>
      <translation>
        <numerusform>%Ln mistake learnt for good.</numerusform>
        <numerusform>%Ln mistakes learnt for good.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Tomorrow has %Ln position(s) to revisit.</source>
      <translation>
        <numerusform>Tomorrow has %Ln position to revisit.</numerusform>
        <numerusform>Tomorrow has %Ln positions to revisit.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln finished game(s) had to be left out of your record.</source>
      <translation>
        <numerusform>%Ln finished game had to be left out of your record.</numerusform>
        <numerusform>%Ln finished games had to be left out of your record.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln answer(s) had to be left out of your training.</source>
      <translation>
        <numerusform>%Ln answer had to be left out of your training.</numerusform>
        <numerusform>%Ln answers had to be left out of your training.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your record has been put together from all that could be read, backups included. It holds %Ln finished game(s).</source>
      <translation>
        <numerusform>Your record has been put together from all that could be read, backups included. It holds %Ln finished game.</numerusform>
        <numerusform>Your record has been put together from all that could be read, backups included. It holds %Ln finished games.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln card(s) face down</source>
      <translation>
        <numerusform>%Ln card face down</numerusform>
        <numerusform>%Ln cards face down</numerusform>
      </translation>
    </message>
  </context>
</TS>
