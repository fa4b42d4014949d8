<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="nb">
  <!-- Model-translated. -->
  <context>
    <name>cardgames</name>
    <message>
      <source>Attempt {number}</source>
      <translation>Forsøk {number}</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Spill</translation>
    </message>
    <message>
      <source>&amp;Move</source>
      <translation>&amp;Trekk</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Vis</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hjelp</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nytt spill</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Nytt</translation>
    </message>
    <message>
      <source>Daily challenge…</source>
      <translation>Dagens utfordring…</translation>
    </message>
    <message>
      <source>Daily</source>
      <translation>Dagens</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>Velg giv etter nummer…</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Start på nytt</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>Gi opp</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Kopier resultat</translation>
    </message>
    <message>
      <source>Copy board</source>
      <translation>Kopier oppsett</translation>
    </message>
    <message>
      <source>Paste a board or a result</source>
      <translation>Lim inn oppsett eller resultat</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>Lukk vinduet</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Avslutt</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Angre</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Gjør om</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Hint</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Tilbake</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Øving</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistikk</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Fullskjerm</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>Minimer</translation>
    </message>
    <message>
      <source>Screen reader: say the cards</source>
      <translation>Skjermleser: les opp kortene</translation>
    </message>
    <message>
      <source>Screen reader: say the score</source>
      <translation>Skjermleser: les opp stillingen</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>Innstillinger…</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Slik spiller du</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Taster</translation>
    </message>
    <message>
      <source>Add to the desktop’s menu</source>
      <translation>Legg til i programmenyen</translation>
    </message>
    <message>
      <source>About Cardgames</source>
      <translation>Om Cardgames</translation>
    </message>
    <message>
      <source>Ready?</source>
      <translation>Klar?</translation>
    </message>
    <message>
      <source>Start the clock</source>
      <translation>Start klokken</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Spillet er over</translation>
    </message>
    <message>
      <source>Tip: {tip}</source>
      <translation>Tips: {tip}</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsett</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Spill igjen</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>Påbegynt</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ikke spilt ennå</translation>
    </message>
    <message>
      <source>Press again to pick up the {card}.</source>
      <translation>Trykk igjen for å ta opp {card}.</translation>
    </message>
    <message>
      <source>{card} picked up</source>
      <translation>{card} tatt opp</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>Leksjon: {game}</translation>
    </message>
    <message>
      <source>End your streak?</source>
      <translation>Bryte seiersrekken?</translation>
    </message>
    <message>
      <source>Give up your game?</source>
      <translation>Gi opp spillet ditt?</translation>
    </message>
    <message numerus="yes">
      <source>Leaving this game counts as a loss, and ends your streak of %Ln win(s).</source>
      <translation>
        <numerusform>Å forlate spillet teller som tap, og bryter rekken din på %Ln seier.</numerusform>
        <numerusform>Å forlate spillet teller som tap, og bryter rekken din på %Ln seire.</numerusform>
      </translation>
    </message>
    <message>
      <source>It will count as given up, and cannot be resumed.</source>
      <translation>Det regnes som oppgitt, og kan ikke fortsettes.</translation>
    </message>
    <message>
      <source>Give up this game</source>
      <translation>Gi opp dette spillet</translation>
    </message>
    <message>
      <source>Finish your game here?</source>
      <translation>Avslutte spillet her?</translation>
    </message>
    <message>
      <source>Finish it</source>
      <translation>Avslutt det</translation>
    </message>
    <message>
      <source>It keeps its {score} points, and cannot be resumed.</source>
      <translation>Det beholder sine {score} poeng, og kan ikke fortsettes.</translation>
    </message>
    <message>
      <source>It keeps its {score} points and their medal, and cannot be resumed.</source>
      <translation>Det beholder sine {score} poeng og medaljen, og kan ikke fortsettes.</translation>
    </message>
    <message>
      <source>A game from another computer is waiting</source>
      <translation>Et spill fra en annen datamaskin venter</translation>
    </message>
    <message>
      <source>It was begun on {day}, and came here when your saved games were merged.</source>
      <translation>Det ble påbegynt {day}, og kom hit da de lagrede spillene dine ble slått sammen.</translation>
    </message>
    <message>
      <source>Ask only when a streak would end</source>
      <translation>Spør bare når en seiersrekke står på spill</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Spill det</translation>
    </message>
    <message>
      <source>Go back to it</source>
      <translation>Gå tilbake til det</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Avbryt</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Spill videre</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Giv {number}</translation>
    </message>
    <message>
      <source>Your own board</source>
      <translation>Ditt eget oppsett</translation>
    </message>
    <message>
      <source>Daily, {day}</source>
      <translation>Dagens, {day}</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Trening</translation>
    </message>
    <message>
      <source>Not counted</source>
      <translation>Teller ikke</translation>
    </message>
    <message>
      <source>Your best: {score}</source>
      <translation>Din rekord: {score}</translation>
    </message>
    <message>
      <source>Fastest win: {time}</source>
      <translation>Raskeste seier: {time}</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>Angret</translation>
    </message>
    <message>
      <source>Redone</source>
      <translation>Gjort om</translation>
    </message>
    <message>
      <source>Restarted</source>
      <translation>Startet på nytt</translation>
    </message>
    <message>
      <source>Went back</source>
      <translation>Gikk tilbake</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vunnet</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Tapt</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Fullført</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>Avbrutt</translation>
    </message>
    <message>
      <source>{medal} medal</source>
      <translation>{medal}medalje</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Gull</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Sølv</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Bronse</translation>
    </message>
    <message numerus="yes">
      <source>Daily streak: %Ln day(s)</source>
      <translation>
        <numerusform>Dagens giv: %Ln dag på rad</numerusform>
        <numerusform>Dagens giv: %Ln dager på rad</numerusform>
      </translation>
    </message>
    <message>
      <source>Play {game}</source>
      <translation>Spill {game}</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Vennen din</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Din rekord</translation>
    </message>
    <message numerus="yes">
      <source>%Ln move(s)</source>
      <translation>
        <numerusform>%Ln trekk</numerusform>
        <numerusform>%Ln trekk</numerusform>
      </translation>
    </message>
    <message>
      <source>with help</source>
      <translation>med hjelp</translation>
    </message>
    <message>
      <source>without help</source>
      <translation>uten hjelp</translation>
    </message>
    <message>
      <source>You beat your friend’s {figure} by {gap}</source>
      <translation>Du slo vennens {figure} med {gap}</translation>
    </message>
    <message>
      <source>A tie with your friend’s {figure}</source>
      <translation>Uavgjort mot vennens {figure}</translation>
    </message>
    <message>
      <source>Your friend’s {figure} wins by {gap}</source>
      <translation>Vennens {figure} vinner med {gap}</translation>
    </message>
    <message>
      <source>You beat your best on this deal, {figure}, by {gap}</source>
      <translation>Du slo rekorden din på denne given, {figure}, med {gap}</translation>
    </message>
    <message>
      <source>Level with your best on this deal</source>
      <translation>Likt med rekorden din på denne given</translation>
    </message>
    <message>
      <source>{gap} off your best on this deal, {figure}</source>
      <translation>{gap} bak rekorden din på denne given, {figure}</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versjon {version}</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt {version} and PySide6, © The Qt Company Ltd. and others, under the GNU Lesser General Public License, version 3.</source>
      <translation>Fri programvare under MIT-lisensen. Programmet bruker Qt {version} og PySide6, © The Qt Company Ltd. og andre, under GNU Lesser General Public License, versjon 3.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Lisenser</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Lukk</translation>
    </message>
    <message>
      <source>The Norwegian and isiZulu texts are model-translated.</source>
      <translation>Tekstene på norsk og isiZulu er oversatt av en språkmodell.</translation>
    </message>
    <message>
      <source>Your games are kept in {folder}</source>
      <translation>Spillene dine lagres i {folder}</translation>
    </message>
    <message>
      <source>The menu entry could not be written</source>
      <translation>Menyoppføringen kunne ikke lagres</translation>
    </message>
    <message>
      <source>To take it out again, delete {file}</source>
      <translation>Slett {file} for å fjerne det igjen</translation>
    </message>
    <message>
      <source>Cardgames is in your desktop’s menu</source>
      <translation>Cardgames ligger nå i programmenyen</translation>
    </message>
    <message>
      <source>Daily challenge</source>
      <translation>Dagens utfordring</translation>
    </message>
    <message>
      <source>The same cards for everyone. Past days can be played too.</source>
      <translation>Samme kort for alle. Tidligere dager kan også spilles.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Eksporter</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Sikkerhetskopier alt</translation>
    </message>
    <message>
      <source>Nothing was changed</source>
      <translation>Ingenting ble endret</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Gjenopprett</translation>
    </message>
    <message>
      <source>Restore this backup?</source>
      <translation>Gjenopprette denne sikkerhetskopien?</translation>
    </message>
    <message numerus="yes">
      <source>It added %Ln finished game(s).</source>
      <translation>
        <numerusform>Den la til %Ln fullført spill.</numerusform>
        <numerusform>Den la til %Ln fullførte spill.</numerusform>
      </translation>
    </message>
    <message>
      <source>The backup is restored</source>
      <translation>Sikkerhetskopien er gjenopprettet</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Gjenopprett en sikkerhetskopi</translation>
    </message>
    <message>
      <source>The statistics are reset</source>
      <translation>Statistikken er nullstilt</translation>
    </message>
    <message>
      <source>What was there before is kept in {file}</source>
      <translation>Det som var der før, er tatt vare på i {file}</translation>
    </message>
    <message>
      <source>Every finished game is removed, and training starts over. A backup is kept, which you can restore.</source>
      <translation>Alle fullførte spill fjernes fra historikken, og øvingen begynner på nytt. Det tas en sikkerhetskopi som du kan gjenopprette.</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Nullstill</translation>
    </message>
    <message>
      <source>Reset your statistics?</source>
      <translation>Nullstille statistikken?</translation>
    </message>
    <message>
      <source>To get them back, restore {file} under Statistics → Your data.</source>
      <translation>For å få dem tilbake gjenoppretter du {file} under Statistikk → Dine data.</translation>
    </message>
    <message>
      <source>Your games are saved</source>
      <translation>Spillene dine er lagret</translation>
    </message>
    <message>
      <source>Save elsewhere</source>
      <translation>Lagre et annet sted</translation>
    </message>
    <message>
      <source>Your latest games or answers cannot be written to {folder}, and are lost unless you save them elsewhere.</source>
      <translation>De siste spillene eller svarene dine kan ikke skrives til {folder}, og går tapt hvis du ikke lagrer dem et annet sted.</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>Avslutt likevel</translation>
    </message>
    <message>
      <source>Some of your play is not saved</source>
      <translation>Noe av det du har spilt, er ikke lagret</translation>
    </message>
    <message numerus="yes">
      <source>Restoring adds the %Ln game(s) that you do not have, and takes nothing away.</source>
      <translation>
        <numerusform>Gjenopprettingen legger til %Ln spill som du mangler, og fjerner ingenting.</numerusform>
        <numerusform>Gjenopprettingen legger til de %Ln spillene du mangler, og fjerner ingenting.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have them all already, so restoring adds none, and takes nothing away.</source>
      <translation>Du har alle fra før, så gjenopprettingen legger ikke til noen, og fjerner ingenting.</translation>
    </message>
    <message numerus="yes">
      <source>It holds %Ln finished game(s).</source>
      <translation>
        <numerusform>Den inneholder %Ln fullført spill.</numerusform>
        <numerusform>Den inneholder %Ln fullførte spill.</numerusform>
      </translation>
    </message>
    <message>
      <source>Unfinished games that you can go on with:</source>
      <translation>Uferdige spill som du kan fortsette med:</translation>
    </message>
    <message>
      <source>Unfinished games that stay in the backup, since you have your own under way:</source>
      <translation>Uferdige spill som blir igjen i sikkerhetskopien, siden du har dine egne i gang:</translation>
    </message>
    <message>
      <source>The file is saved</source>
      <translation>Filen er lagret</translation>
    </message>
    <message>
      <source>The file was not saved</source>
      <translation>Filen ble ikke lagret</translation>
    </message>
    <message>
      <source>That is the file your games are kept in. Choose another name.</source>
      <translation>Det er filen spillene dine er lagret i. Velg et annet navn.</translation>
    </message>
    <message>
      <source>This is not a Cardgames backup.</source>
      <translation>Dette er ikke en sikkerhetskopi fra Cardgames.</translation>
    </message>
    <message>
      <source>The file is damaged.</source>
      <translation>Filen er skadet.</translation>
    </message>
    <message>
      <source>The file is from a newer version of Cardgames.</source>
      <translation>Filen er fra en nyere versjon av Cardgames.</translation>
    </message>
    <message>
      <source>The file is over 1 GiB, too large to be a Cardgames backup.</source>
      <translation>Filen er over 1 GiB, for stor til å være en sikkerhetskopi fra Cardgames.</translation>
    </message>
    <message>
      <source>Deal by number</source>
      <translation>Velg giv etter nummer</translation>
    </message>
    <message>
      <source>A number from {first} to {last}:</source>
      <translation>Et tall fra {first} til {last}:</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Valg</translation>
    </message>
    <message>
      <source>That is not a number in this range.</source>
      <translation>Det er ikke et tall i dette området.</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Kortstokk</translation>
    </message>
    <message>
      <source>Choose a deck folder</source>
      <translation>Velg en kortstokkmappe</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Strategi</translation>
    </message>
    <message>
      <source>Both games</source>
      <translation>Begge spill</translation>
    </message>
    <message>
      <source>Move the focus from pile to pile</source>
      <translation>Flytt fokus fra bunke til bunke</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Mellomrom</translation>
    </message>
    <message>
      <source>Pick up a card, or put it down</source>
      <translation>Ta opp et kort, eller legg det ned</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Send the card where a click would</source>
      <translation>Send kortet dit et klikk ville sendt det</translation>
    </message>
    <message>
      <source>Put the card back</source>
      <translation>Legg kortet tilbake</translation>
    </message>
    <message>
      <source>Menus</source>
      <translation>Menyer</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Innstillinger</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Bord</translation>
    </message>
    <message>
      <source>Cards</source>
      <translation>Kort</translation>
    </message>
    <message>
      <source>General</source>
      <translation>Generelt</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grønn</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Blågrønn</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blå</translation>
    </message>
    <message>
      <source>Wine</source>
      <translation>Vinrød</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Skifer</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>Samme som systemet</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Langsom</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rask</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ingen</translation>
    </message>
    <message>
      <source>Felt</source>
      <translation>Filt</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Animasjon</translation>
    </message>
    <message>
      <source>Left-handed table</source>
      <translation>Bord for venstrehendte</translation>
    </message>
    <message>
      <source>Navy</source>
      <translation>Marineblå</translation>
    </message>
    <message>
      <source>Crimson</source>
      <translation>Karminrød</translation>
    </message>
    <message>
      <source>Forest</source>
      <translation>Skoggrønn</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Plomme</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Kortrygg</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>Kortstokk med fire farger</translation>
    </message>
    <message>
      <source>Large ranks and suits</source>
      <translation>Store verdier og symboler</translation>
    </message>
    <message>
      <source>Only with the Cardgames deck:</source>
      <translation>Bare med Cardgames-kortstokken:</translation>
    </message>
    <message>
      <source>A card deck in KDE’s format: a folder with an index.desktop file.</source>
      <translation>En kortstokk i KDEs format: en mappe med filen index.desktop.</translation>
    </message>
    <message>
      <source>{language} (model-translated)</source>
      <translation>{language} (modelloversatt)</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Språk</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Fargetema</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Lyst</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Mørkt</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volum</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Lyd av</translation>
    </message>
    <message>
      <source>A click selects a card, and a second click places it</source>
      <translation>Ett klikk velger et kort, og neste klikk plasserer det</translation>
    </message>
    <message>
      <source>Ask before a game is given up</source>
      <translation>Spør før et spill gis opp</translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>Oppsettet ligger på utklippstavlen.</translation>
    </message>
    <message>
      <source>Open board</source>
      <translation>Åpne oppsett</translation>
    </message>
    <message>
      <source>{name} is a folder or a device, not a file.</source>
      <translation>{name} er en mappe eller en enhet, ikke en fil.</translation>
    </message>
    <message>
      <source>Every card is on the foundations already.</source>
      <translation>Alle kortene ligger allerede på grunnbunkene.</translation>
    </message>
    <message>
      <source>The board was read as rows across the table.</source>
      <translation>Oppsettet ble lest som rader på tvers av bordet.</translation>
    </message>
    <message>
      <source>The board was read as a list of cards in the order of dealing.</source>
      <translation>Oppsettet ble lest som en liste med kort i den rekkefølgen de deles ut.</translation>
    </message>
    <message>
      <source>That board cannot be played</source>
      <translation>Oppsettet kan ikke spilles</translation>
    </message>
    <message>
      <source>There is no board in it.</source>
      <translation>Det inneholder ikke noe oppsett.</translation>
    </message>
    <message>
      <source>A board cannot be larger than {subject} KiB.</source>
      <translation>Et oppsett kan ikke være større enn {subject} KiB.</translation>
    </message>
    <message>
      <source>“{subject}” is not a card.</source>
      <translation>«{subject}» er ikke et kort.</translation>
    </message>
    <message>
      <source>{subject} appears twice.</source>
      <translation>{subject} forekommer to ganger.</translation>
    </message>
    <message>
      <source>Missing from the board: {subject}.</source>
      <translation>Mangler i oppsettet: {subject}.</translation>
    </message>
    <message>
      <source>A board has 8 columns, not {subject}.</source>
      <translation>Et oppsett har 8 kolonner, ikke {subject}.</translation>
    </message>
    <message>
      <source>{subject} cards in cells are more than there are cells.</source>
      <translation>Det er ikke plass til {subject} kort i cellene.</translation>
    </message>
    <message>
      <source>“{subject}” is not a foundation. Write each suit once, as in H-5.</source>
      <translation>«{subject}» er ikke en grunnbunke. Skriv hver farge én gang, som i H-5.</translation>
    </message>
    <message>
      <source>There is a second “{subject}” line.</source>
      <translation>Linjen «{subject}» står to ganger.</translation>
    </message>
    <message>
      <source>It holds several positions. Paste just one.</source>
      <translation>Det inneholder flere stillinger. Lim inn bare én.</translation>
    </message>
    <message>
      <source>Its JSON is damaged, or its piles are not lists of cards.</source>
      <translation>JSON-teksten er skadet, eller bunkene er ikke lister med kort.</translation>
    </message>
    <message>
      <source>It is not clear which columns this row’s cards are in. Mark each gap with “-”.</source>
      <translation>Det er uklart hvilke kolonner kortene i denne raden ligger i. Merk hver tomme plass med «-».</translation>
    </message>
    <message>
      <source>It can be read as more than one board. Start the cells with “FC:”, and each column with “:” or each row with “Row:”.</source>
      <translation>Det kan leses som mer enn ett oppsett. Begynn cellene med «FC:», og hver kolonne med «:» eller hver rad med «Row:».</translation>
    </message>
    <message>
      <source>Line {number}: {problem}</source>
      <translation>Linje {number}: {problem}</translation>
    </message>
    <message>
      <source>A hint is help, and costs the medal.</source>
      <translation>Et hint er hjelp og koster medaljen.</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>Vis hintet</translation>
    </message>
    <message>
      <source>The way back is help, and costs the medal. Undo costs nothing.</source>
      <translation>Veien tilbake er hjelp og koster medaljen. Å angre koster ingenting.</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Gå tilbake</translation>
    </message>
    <message>
      <source>This position cannot be won.</source>
      <translation>Denne stillingen kan ikke vinnes.</translation>
    </message>
    <message>
      <source>No move is left.</source>
      <translation>Ingen trekk igjen.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>Nei takk</translation>
    </message>
    <message>
      <source>Warn me</source>
      <translation>Varsle meg</translation>
    </message>
    <message>
      <source>No warnings</source>
      <translation>Ingen varsler</translation>
    </message>
    <message>
      <source>A warning that the game is lost is help, and costs the medal.</source>
      <translation>Et varsel om at spillet er tapt, er hjelp og koster medaljen.</translation>
    </message>
    <message>
      <source>This board is too hard to search, so there is no hint.</source>
      <translation>Oppsettet er for krevende å søke gjennom, så du får ikke hint.</translation>
    </message>
    <message>
      <source>Which card?</source>
      <translation>Hvilket kort?</translation>
    </message>
    <message>
      <source>Back to the last winnable position</source>
      <translation>Tilbake til siste stilling som kan vinnes</translation>
    </message>
    <message>
      <source>No way to win this board was found, even from its start.</source>
      <translation>Fant ingen måte å vinne dette oppsettet på, selv ikke fra starten.</translation>
    </message>
    <message numerus="yes">
      <source>Went back %Ln move(s). From here the game can be won.</source>
      <translation>
        <numerusform>Gikk %Ln trekk tilbake. Herfra kan spillet vinnes.</numerusform>
        <numerusform>Gikk %Ln trekk tilbake. Herfra kan spillet vinnes.</numerusform>
      </translation>
    </message>
    <message>
      <source>put {cards} in cells, and {aim}</source>
      <translation>legg {cards} i celler, og {aim}</translation>
    </message>
    <message>
      <source>put {cards} in a cell, and {aim}</source>
      <translation>legg {cards} i en celle, og {aim}</translation>
    </message>
    <message numerus="yes">
      <source>{aim}: move %Ln card(s) first</source>
      <translation>
        <numerusform>{aim}: flytt %Ln kort først</numerusform>
        <numerusform>{aim}: flytt %Ln kort først</numerusform>
      </translation>
    </message>
    <message>
      <source>get {card} onto {other}</source>
      <translation>få {card} over på {other}</translation>
    </message>
    <message>
      <source>get {card} into an empty column</source>
      <translation>få {card} inn i en tom kolonne</translation>
    </message>
    <message>
      <source>dig out {card}</source>
      <translation>grav fram {card}</translation>
    </message>
    <message>
      <source>send {card} to its foundation</source>
      <translation>send {card} til grunnbunken</translation>
    </message>
    <message>
      <source>after {card} took the last cell</source>
      <translation>etter at {card} tok den siste cellen</translation>
    </message>
    <message>
      <source>after {card} took a cell</source>
      <translation>etter at {card} tok en celle</translation>
    </message>
    <message>
      <source>after {card} covered {other}</source>
      <translation>etter at {card} dekket {other}</translation>
    </message>
    <message>
      <source>after {card} took the empty column</source>
      <translation>etter at {card} tok den tomme kolonnen</translation>
    </message>
    <message>
      <source>{after}, you could never free enough cells to reach {card}.</source>
      <translation>{after}, kunne du aldri frigjøre nok celler til å nå {card}.</translation>
    </message>
    <message>
      <source>{after}, too few cells were left to win.</source>
      <translation>{after}, var det for få celler igjen til å vinne.</translation>
    </message>
    <message numerus="yes">
      <source>This position cannot be won: it would take %Ln more cell(s).</source>
      <translation>
        <numerusform>Denne stillingen kan ikke vinnes: det måtte %Ln celle til.</numerusform>
        <numerusform>Denne stillingen kan ikke vinnes: det måtte %Ln celler til.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} is out of reach, since {other} can never move.</source>
      <translation>Du når ikke {card}, siden {other} aldri kan flyttes.</translation>
    </message>
    <message numerus="yes">
      <source>That sends %Ln card(s) to the foundations.</source>
      <translation>
        <numerusform>Det sender %Ln kort til grunnbunkene.</numerusform>
        <numerusform>Det sender %Ln kort til grunnbunkene.</numerusform>
      </translation>
    </message>
    <message>
      <source>That uncovers {card} for its foundation.</source>
      <translation>Da kan {card} gå til grunnbunken.</translation>
    </message>
    <message numerus="yes">
      <source>That uncovers {card}, and sends %Ln card(s) to the foundations.</source>
      <translation>
        <numerusform>Det avdekker {card}, og sender %Ln kort til grunnbunkene.</numerusform>
        <numerusform>Det avdekker {card}, og sender %Ln kort til grunnbunkene.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Then %Ln move(s) will send {count} cards to the foundations.</source>
      <translation>
        <numerusform>Så sender %Ln trekk {count} kort til grunnbunkene.</numerusform>
        <numerusform>Så sender %Ln trekk {count} kort til grunnbunkene.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} is then %Ln move(s) away.</source>
      <translation>
        <numerusform>Da er {card} %Ln trekk unna.</numerusform>
        <numerusform>Da er {card} %Ln trekk unna.</numerusform>
      </translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Det frigjør en celle.</translation>
    </message>
    <message>
      <source>{card} can then leave its cell, and go on it.</source>
      <translation>Da kan {card} forlate cellen og legges på det.</translation>
    </message>
    <message>
      <source>That uncovers {card}, so that {other} can go on it.</source>
      <translation>Det avdekker {card}, så {other} kan legges der.</translation>
    </message>
    <message>
      <source>That uncovers {card}, so that it can go on {other}.</source>
      <translation>Det avdekker {card}, som kan legges på {other}.</translation>
    </message>
    <message>
      <source>That empties a column for {card}.</source>
      <translation>Det tømmer en kolonne til {card}.</translation>
    </message>
    <message>
      <source>To move a run, each card on {card} goes to a cell and back: two moves for each.</source>
      <translation>Når en rekke flyttes, går hvert kort på {card} til en celle og tilbake: to trekk for hvert.</translation>
    </message>
    <message>
      <source>Moving {card} there changes nothing.</source>
      <translation>Å flytte {card} dit endrer ingenting.</translation>
    </message>
    <message>
      <source>Digging for {other} is sound, but it is quicker to leave {card} until its foundation takes it.</source>
      <translation>Det er fornuftig å grave etter {other}, men det går raskere å la {card} ligge til grunnbunken tar kortet.</translation>
    </message>
    <message>
      <source>{card} need not move: it can stay where it is until its foundation takes it.</source>
      <translation>{card} trenger ikke flyttes: kortet kan ligge til det kan gå til grunnbunken.</translation>
    </message>
    <message>
      <source>{card} can go straight to an empty column: one move, not two.</source>
      <translation>{card} kan gå rett til en tom kolonne: ett trekk, ikke to.</translation>
    </message>
    <message>
      <source>{card} can go straight onto {other}: one move, not two.</source>
      <translation>{card} kan legges rett på {other}: ett trekk, ikke to.</translation>
    </message>
    <message>
      <source>Leave {card} until a column is empty: it then gets there in one move, not two.</source>
      <translation>La {card} ligge til en kolonne er tom: da tar det ett trekk, ikke to.</translation>
    </message>
    <message>
      <source>Leave {card} until {other} can take it: it then gets there in one move, not two.</source>
      <translation>La {card} ligge til det kan legges på {other}: da tar det ett trekk, ikke to.</translation>
    </message>
    <message>
      <source>{card} covers {other}, which the shortest win has to move.</source>
      <translation>{card} dekker {other}, som den korteste seieren må flytte.</translation>
    </message>
    <message>
      <source>{card} buries {other} deeper, and ends up moving twice.</source>
      <translation>{card} begraver {other} dypere, og blir flyttet to ganger.</translation>
    </message>
    <message>
      <source>{card} is one more card over {other}, which the shortest win digs out.</source>
      <translation>{card} blir enda et kort over {other}, som den korteste seieren graver fram.</translation>
    </message>
    <message>
      <source>{card} takes a cell, but later the shortest win uses them all to {aim}.</source>
      <translation>{card} tar en celle, men senere bruker den korteste seieren alle til dette: {aim}.</translation>
    </message>
    <message>
      <source>{card} takes your last free cell, which the shortest win uses to {aim}.</source>
      <translation>{card} tar den siste ledige cellen, som den korteste seieren bruker til dette: {aim}.</translation>
    </message>
    <message>
      <source>{card} takes a cell, but the shortest win uses every free cell to {aim}.</source>
      <translation>{card} tar en celle, men den korteste seieren bruker alle ledige celler til dette: {aim}.</translation>
    </message>
    <message>
      <source>{card} is needed where it is, so that {other} can go on it.</source>
      <translation>{card} trengs der det ligger, så {other} kan legges på det.</translation>
    </message>
    <message>
      <source>{card} takes an empty column that the shortest win needs for {other}.</source>
      <translation>{card} tar en tom kolonne som den korteste seieren trenger til {other}.</translation>
    </message>
    <message>
      <source>The shortest win does something else with {card}.</source>
      <translation>Den korteste seieren gjør noe annet med {card}.</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Ta over</translation>
    </message>
    <message>
      <source>This board could never be won.</source>
      <translation>Dette oppsettet kunne aldri vinnes.</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>Trekk {number} tapte spillet.</translation>
    </message>
    <message numerus="yes">
      <source>You stopped after %Ln move(s)</source>
      <translation>
        <numerusform>Du stoppet etter %Ln trekk</numerusform>
        <numerusform>Du stoppet etter %Ln trekk</numerusform>
      </translation>
    </message>
    <message>
      <source>{stopped}, but the game could still have been won.</source>
      <translation>{stopped}, men spillet kunne fortsatt vært vunnet.</translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s), which is par: no win is shorter.</source>
      <translation>
        <numerusform>Du vant på %Ln trekk, som er idealspill: ingen seier er kortere.</numerusform>
        <numerusform>Du vant på %Ln trekk, som er idealspill: ingen seier er kortere.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s), par {par}.</source>
      <translation>
        <numerusform>Du vant på %Ln trekk, idealspill {par}.</numerusform>
        <numerusform>Du vant på %Ln trekk, idealspill {par}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s).</source>
      <translation>
        <numerusform>Du vant på %Ln trekk.</numerusform>
        <numerusform>Du vant på %Ln trekk.</numerusform>
      </translation>
    </message>
    <message>
      <source>Well played: there was no turning point.</source>
      <translation>Godt spilt: det var ingen vendepunkter.</translation>
    </message>
    <message>
      <source>You never lost the win.</source>
      <translation>Du mistet aldri seieren.</translation>
    </message>
    <message numerus="yes">
      <source>You never lost the win, but %Ln detour(s) cost {cost} moves.</source>
      <translation>
        <numerusform>Du mistet aldri seieren, men %Ln omvei kostet {cost} trekk.</numerusform>
        <numerusform>Du mistet aldri seieren, men %Ln omveier kostet {cost} trekk.</numerusform>
      </translation>
    </message>
    <message>
      <source>Before you fill the last cell, see how you will empty one again. If you can’t, dig elsewhere.</source>
      <translation>Se hvordan du får tømt en celle igjen før du fyller den siste. Går ikke det, grav et annet sted.</translation>
    </message>
    <message>
      <source>Keep a cell free</source>
      <translation>Hold en celle ledig</translation>
    </message>
    <message>
      <source>When cells run short, look first for a move that frees one, even if an ace is in reach.</source>
      <translation>Når det er få celler igjen, se først etter et trekk som frigjør en, selv om et ess er nær.</translation>
    </message>
    <message>
      <source>Keep two cells free</source>
      <translation>Hold to celler ledige</translation>
    </message>
    <message>
      <source>Before a card takes a cell, count the cells that your next dig will need.</source>
      <translation>Tell cellene du trenger til neste graving før et kort tar en av dem.</translation>
    </message>
    <message>
      <source>Count before you dig</source>
      <translation>Tell før du graver</translation>
    </message>
    <message>
      <source>Before you build, look up the column. If you will soon need a card there, leave it uncovered.</source>
      <translation>Se oppover kolonnen før du bygger. Trenger du snart et kort der, så ikke dekk det.</translation>
    </message>
    <message>
      <source>Don’t bury what you need</source>
      <translation>Ikke begrav det du trenger</translation>
    </message>
    <message>
      <source>When a column is empty, look at every king. Give it to the one that covers the lowest cards.</source>
      <translation>Se på alle kongene når en kolonne er tom. Gi den til kongen som dekker de laveste kortene.</translation>
    </message>
    <message>
      <source>Choose your king</source>
      <translation>Velg riktig konge</translation>
    </message>
    <message>
      <source>Before a card goes to a cell, find its neighbours in the suit. A build may save a move.</source>
      <translation>Finn naboene i samme farge før et kort går til en celle. Å bygge kan spare et trekk.</translation>
    </message>
    <message>
      <source>Look for a build first</source>
      <translation>Prøv å bygge først</translation>
    </message>
    <message>
      <source>For a harder game, choose a difficulty from the arrow beside New.</source>
      <translation>Velg et nivå fra pilen ved Nytt for et vanskeligere spill.</translation>
    </message>
    <message>
      <source>To come closer to par, open All moves. It marks each one that cost a little.</source>
      <translation>Åpne Alle trekk for å komme nærmere idealspill. Der er de som kostet litt, merket.</translation>
    </message>
    <message>
      <source>Play the same way</source>
      <translation>Spill på samme måte</translation>
    </message>
    <message>
      <source>Try the column with the fewest cards over one that a foundation needs. Undo is free.</source>
      <translation>Prøv kolonnen med færrest kort over et som en grunnbunke trenger. Det er gratis å angre.</translation>
    </message>
    <message>
      <source>Play on before you give up</source>
      <translation>Spill videre før du gir opp</translation>
    </message>
    <message>
      <source>Before you dig, compare the columns: which frees most cards for the fewest moves?</source>
      <translation>Sammenlign kolonnene før du graver: hvilken frigjør flest kort på færrest trekk?</translation>
    </message>
    <message>
      <source>Dig where it pays most</source>
      <translation>Grav der det lønner seg mest</translation>
    </message>
    <message numerus="yes">
      <source>You went back, and won in %Ln.</source>
      <translation>
        <numerusform>Du gikk tilbake, og vant på %Ln.</numerusform>
        <numerusform>Du gikk tilbake, og vant på %Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Until then it could be won.</source>
      <translation>Fram til da kunne det vinnes.</translation>
    </message>
    <message>
      <source>You went back, and it could still have been won when you stopped.</source>
      <translation>Du gikk tilbake, og det kunne fortsatt vinnes da du stoppet.</translation>
    </message>
    <message>
      <source>{card} to foundation</source>
      <translation>{card} til grunnbunke</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} til celle</translation>
    </message>
    <message>
      <source>{card} on {top}</source>
      <translation>{card} på {top}</translation>
    </message>
    <message>
      <source>{card} to column {number}</source>
      <translation>{card} til kolonne {number}</translation>
    </message>
    <message>
      <source>Losing by taking the last cell</source>
      <translation>Å tape ved å ta den siste cellen</translation>
    </message>
    <message>
      <source>Losing by taking a cell too many</source>
      <translation>Å tape ved å ta en celle for mye</translation>
    </message>
    <message>
      <source>Losing by covering a card</source>
      <translation>Å tape ved å dekke et kort</translation>
    </message>
    <message>
      <source>Losing by giving a column to the wrong king</source>
      <translation>Å tape ved å gi en kolonne til feil konge</translation>
    </message>
    <message>
      <source>Moving a run that could have stayed</source>
      <translation>Å flytte en rekke som kunne ligget</translation>
    </message>
    <message>
      <source>A move that changes nothing</source>
      <translation>Et trekk som ikke endrer noe</translation>
    </message>
    <message>
      <source>Moving a card that could have stayed</source>
      <translation>Flytte et kort som kunne blitt liggende</translation>
    </message>
    <message>
      <source>Using a cell when a column would do</source>
      <translation>Bruke en celle når en kolonne holder</translation>
    </message>
    <message>
      <source>Moving a card too soon</source>
      <translation>Flytte et kort for tidlig</translation>
    </message>
    <message>
      <source>Burying a card that is needed</source>
      <translation>Begrave et kort som trengs</translation>
    </message>
    <message>
      <source>Filling a cell that is needed</source>
      <translation>Fylle en celle som trengs</translation>
    </message>
    <message>
      <source>Taking away a card to build on</source>
      <translation>Ta bort et kort å bygge på</translation>
    </message>
    <message>
      <source>Giving a column to the wrong king</source>
      <translation>Gi en kolonne til feil konge</translation>
    </message>
    <message>
      <source>Find a move that does not lose the game.</source>
      <translation>Finn et trekk som ikke taper spillet.</translation>
    </message>
    <message>
      <source>Get {card} to its foundation, without losing the game.</source>
      <translation>Få {card} til grunnbunken, uten å tape spillet.</translation>
    </message>
    <message numerus="yes">
      <source>Win in %Ln more move(s).</source>
      <translation>
        <numerusform>Vinn på %Ln trekk til.</numerusform>
        <numerusform>Vinn på %Ln trekk til.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %Ln move(s).</source>
      <translation>
        <numerusform>Vinn på %Ln trekk.</numerusform>
        <numerusform>Vinn på %Ln trekk.</numerusform>
      </translation>
    </message>
    <message>
      <source>Find a move that wastes nothing.</source>
      <translation>Finn et trekk som ikke kaster bort noe.</translation>
    </message>
    <message numerus="yes">
      <source>Play to a column or a foundation %Ln more time(s), and waste no moves on the way.</source>
      <translation>
        <numerusform>Spill til en kolonne eller grunnbunke %Ln gang til, uten å kaste bort trekk.</numerusform>
        <numerusform>Spill til en kolonne eller grunnbunke %Ln ganger til, uten å kaste bort trekk.</numerusform>
      </translation>
    </message>
    <message>
      <source>That loses the game: {why}</source>
      <translation>Det taper spillet: {why}</translation>
    </message>
    <message numerus="yes">
      <source>That costs %Ln extra move(s).</source>
      <translation>
        <numerusform>Det koster %Ln ekstra trekk.</numerusform>
        <numerusform>Det koster %Ln ekstra trekk.</numerusform>
      </translation>
    </message>
    <message>
      <source>Turning point {place} of {count}</source>
      <translation>Vendepunkt {place} av {count}</translation>
    </message>
    <message>
      <source>This lost the game: {why}</source>
      <translation>Dette tapte spillet: {why}</translation>
    </message>
    <message numerus="yes">
      <source>This move cost %Ln extra move(s).</source>
      <translation>
        <numerusform>Dette trekket kostet %Ln ekstra trekk.</numerusform>
        <numerusform>Dette trekket kostet %Ln ekstra trekk.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This move began a detour of %Ln extra move(s).</source>
      <translation>
        <numerusform>Dette trekket startet en omvei på %Ln ekstra trekk.</numerusform>
        <numerusform>Dette trekket startet en omvei på %Ln ekstra trekk.</numerusform>
      </translation>
    </message>
    <message>
      <source>Instead, {aim}</source>
      <translation>I stedet: {aim}</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>Herfra kan spillet ikke vinnes.</translation>
    </message>
    <message>
      <source>It is not proven what this move costs.</source>
      <translation>Det er ikke bevist hva dette trekket koster.</translation>
    </message>
    <message>
      <source>This move loses the game.</source>
      <translation>Dette trekket taper spillet.</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>taper</translation>
    </message>
    <message>
      <source>No move was better.</source>
      <translation>Ingen trekk var bedre.</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>Spill denne given igjen</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>Spill herfra</translation>
    </message>
    <message numerus="yes">
      <source>{card} reaches its foundation in %Ln move(s), and the game can be won.</source>
      <translation>
        <numerusform>{card} når grunnbunken på %Ln trekk, og spillet kan vinnes.</numerusform>
        <numerusform>{card} når grunnbunken på %Ln trekk, og spillet kan vinnes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After %Ln move(s), the foundations hold {cards}.</source>
      <translation>
        <numerusform>Etter %Ln trekk har grunnbunkene {cards} kort.</numerusform>
        <numerusform>Etter %Ln trekk har grunnbunkene {cards} kort.</numerusform>
      </translation>
    </message>
    <message>
      <source>You did not get that far.</source>
      <translation>Du kom ikke så langt.</translation>
    </message>
    <message numerus="yes">
      <source>That took you %Ln move(s).</source>
      <translation>
        <numerusform>Det tok deg %Ln trekk.</numerusform>
        <numerusform>Det tok deg %Ln trekk.</numerusform>
      </translation>
    </message>
    <message>
      <source>In your game you played {move}</source>
      <translation>I spillet ditt spilte du {move}</translation>
    </message>
    <message>
      <source>The trap was {move}</source>
      <translation>Fellen var {move}</translation>
    </message>
    <message>
      <source>You have won the game.</source>
      <translation>Du har vunnet spillet.</translation>
    </message>
    <message>
      <source>That keeps the win.</source>
      <translation>Det beholder seieren.</translation>
    </message>
    <message>
      <source>{card} is on its foundation, and the game can be won.</source>
      <translation>{card} er på grunnbunken, og spillet kan vinnes.</translation>
    </message>
    <message>
      <source>That is quicker.</source>
      <translation>Det er raskere.</translation>
    </message>
    <message>
      <source>No win is shorter.</source>
      <translation>Ingen seier er kortere.</translation>
    </message>
    <message>
      <source>Your plan worked: first {aim}</source>
      <translation>Planen din virket. Først: {aim}</translation>
    </message>
    <message numerus="yes">
      <source>After your move, a win would take %Ln more cell(s).</source>
      <translation>
        <numerusform>Etter trekket ditt ville en seier kreve %Ln celle til.</numerusform>
        <numerusform>Etter trekket ditt ville en seier kreve %Ln celler til.</numerusform>
      </translation>
    </message>
    <message>
      <source>To reach {card}, {other} must move. After your move, no play frees enough cells for that.</source>
      <translation>For å nå {card} må {other} flyttes. Etter trekket ditt blir det aldri nok ledige celler til det.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln card(s)</source>
      <translation>
        <numerusform>%Ln kort</numerusform>
        <numerusform>%Ln kort</numerusform>
      </translation>
    </message>
    <message>
      <source>Your move left only the long way round: first {aim}, with extra moves for {cards}.</source>
      <translation>Trekket ditt levnet bare omveien: {aim} først, med ekstra trekk for {cards}.</translation>
    </message>
    <message>
      <source>Your move left only the long way round, with extra moves for {cards}.</source>
      <translation>Trekket ditt levnet bare omveien, med ekstra trekk for {cards}.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln cell(s)</source>
      <translation>
        <numerusform>%Ln celle</numerusform>
        <numerusform>%Ln celler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>with %Ln cell(s)</source>
      <translation>
        <numerusform>med %Ln celle</numerusform>
        <numerusform>med %Ln celler</numerusform>
      </translation>
    </message>
    <message>
      <source>with all the cells</source>
      <translation>med alle cellene</translation>
    </message>
    <message numerus="yes">
      <source>Deal {number} needs %Ln cell(s)</source>
      <translation>
        <numerusform>Giv {number} trenger %Ln celle</numerusform>
        <numerusform>Giv {number} trenger %Ln celler</numerusform>
      </translation>
    </message>
    <message>
      <source>With fewer, there is no way to win it.</source>
      <translation>Med færre går det ikke an å vinne den.</translation>
    </message>
    <message numerus="yes">
      <source>Play with %Ln cell(s)</source>
      <translation>
        <numerusform>Spill med %Ln celle</numerusform>
        <numerusform>Spill med %Ln celler</numerusform>
      </translation>
    </message>
    <message>
      <source>Deal {number} cannot be won</source>
      <translation>Giv {number} kan ikke vinnes</translation>
    </message>
    <message>
      <source>Every way has been tried. You can still play it, but it will not count.</source>
      <translation>Alle muligheter er prøvd. Du kan spille den likevel, men den teller ikke.</translation>
    </message>
    <message>
      <source>Play it anyway</source>
      <translation>Spill likevel</translation>
    </message>
    <message>
      <source>No game is in progress.</source>
      <translation>Ingen spill pågår.</translation>
    </message>
    <message>
      <source>Every card can go to its foundation now.</source>
      <translation>Alle kortene kan legges på grunnbunkene nå.</translation>
    </message>
    <message>
      <source>Finish the game</source>
      <translation>Fullfør spillet</translation>
    </message>
    <message>
      <source>Same deal again</source>
      <translation>Samme giv igjen</translation>
    </message>
    <message numerus="yes">
      <source>Try with %Ln cell(s)</source>
      <translation>
        <numerusform>Prøv med %Ln celle</numerusform>
        <numerusform>Prøv med %Ln celler</numerusform>
      </translation>
    </message>
    <message>
      <source>Point at a card: ▲ marks the card that it goes on, and ▼ the card that goes on it.</source>
      <translation>Pek på et kort: ▲ viser kortet det kan legges på, og ▼ kortet som kan legges på det.</translation>
    </message>
    <message>
      <source>This counts as giving up: a win from here is not yours, even if you take over.</source>
      <translation>Dette teller som å gi opp: En seier herfra blir ikke din, selv om du tar over.</translation>
    </message>
    <message numerus="yes">
      <source>It ends your streak of %Ln win(s).</source>
      <translation>
        <numerusform>Det bryter rekken din på %Ln seier.</numerusform>
        <numerusform>Det bryter rekken din på %Ln seire.</numerusform>
      </translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Vis meg</translation>
    </message>
    <message>
      <source>Show the way to win?</source>
      <translation>Vise veien til seier?</translation>
    </message>
    <message>
      <source>Plan ahead, with every card face up. Every new deal can be won.</source>
      <translation>Planlegg med alle kortene åpne. Alle nye giver kan vinnes.</translation>
    </message>
    <message>
      <source>Take your time: undo is free.</source>
      <translation>Ta deg god tid: Det er gratis å angre.</translation>
    </message>
    <message>
      <source>Wins in a row: {count}</source>
      <translation>Seire på rad: {count}</translation>
    </message>
    <message>
      <source>Move cards to the foundations automatically</source>
      <translation>Flytt kort til grunnbunkene automatisk</translation>
    </message>
    <message>
      <source>Move several cards at once, through the free cells</source>
      <translation>Flytt flere kort samtidig, via de ledige cellene</translation>
    </message>
    <message>
      <source>Pointing at a card marks the cards that it fits with</source>
      <translation>Å peke på et kort merker kortene det passer sammen med</translation>
    </message>
    <message>
      <source>Mark the cards that the foundations need next</source>
      <translation>Merk de neste kortene til grunnbunkene</translation>
    </message>
    <message>
      <source>Warn me when the game is lost</source>
      <translation>Varsle meg når spillet er tapt</translation>
    </message>
    <message>
      <source>Show par beside the moves</source>
      <translation>Vis idealspill ved siden av trekkene</translation>
    </message>
    <message>
      <source>Show the timer</source>
      <translation>Vis klokken</translation>
    </message>
    <message numerus="yes">
      <source>Won in %Ln move(s)</source>
      <translation>
        <numerusform>Vunnet på %Ln trekk</numerusform>
        <numerusform>Vunnet på %Ln trekk</numerusform>
      </translation>
    </message>
    <message>
      <source>par {count}</source>
      <translation>idealspill {count}</translation>
    </message>
    <message>
      <source>This game does not count.</source>
      <translation>Dette spillet teller ikke.</translation>
    </message>
    <message numerus="yes">
      <source>Solved in %Ln move(s)</source>
      <translation>
        <numerusform>Løst på %Ln trekk</numerusform>
        <numerusform>Løst på %Ln trekk</numerusform>
      </translation>
    </message>
    <message>
      <source>The review shows where the game turned.</source>
      <translation>Analysen viser hvor spillet snudde.</translation>
    </message>
    <message>
      <source>Par could not be worked out</source>
      <translation>Fant ikke idealspill</translation>
    </message>
    <message>
      <source>Working out par…</source>
      <translation>Regner ut idealspill …</translation>
    </message>
    <message>
      <source>Par is {par}: the fewest moves that win</source>
      <translation>Idealspill er {par}: færrest trekk som vinner</translation>
    </message>
    <message>
      <source>Par is {par}: the shortest win found</source>
      <translation>Idealspill er {par}: korteste seier som er funnet</translation>
    </message>
    <message>
      <source>Medals are for first tries</source>
      <translation>Medaljer gis bare på første forsøk</translation>
    </message>
    <message>
      <source>No medal, since you had help</source>
      <translation>Ingen medalje, for du fikk hjelp</translation>
    </message>
    <message>
      <source>You matched it</source>
      <translation>Det klarte du</translation>
    </message>
    <message numerus="yes">
      <source>You missed gold by %Ln move(s)</source>
      <translation>
        <numerusform>Du var %Ln trekk fra gull</numerusform>
        <numerusform>Du var %Ln trekk fra gull</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You missed silver by %Ln move(s)</source>
      <translation>
        <numerusform>Du var %Ln trekk fra sølv</numerusform>
        <numerusform>Du var %Ln trekk fra sølv</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You missed bronze by %Ln move(s)</source>
      <translation>
        <numerusform>Du var %Ln trekk fra bronse</numerusform>
        <numerusform>Du var %Ln trekk fra bronse</numerusform>
      </translation>
    </message>
    <message>
      <source>Time {time}</source>
      <translation>Tid {time}</translation>
    </message>
    <message numerus="yes">
      <source>%Ln win(s) in a row</source>
      <translation>
        <numerusform>%Ln seier på rad</numerusform>
        <numerusform>%Ln seire på rad</numerusform>
      </translation>
    </message>
    <message>
      <source>Your first win</source>
      <translation>Din første seier</translation>
    </message>
    <message>
      <source>Your fastest win</source>
      <translation>Din raskeste seier</translation>
    </message>
    <message>
      <source>Your fewest moves</source>
      <translation>Dine færreste trekk</translation>
    </message>
    <message>
      <source>Best on this deal</source>
      <translation>Best på denne given</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regler</translation>
    </message>
    <message>
      <source>Build each of the four foundations up in suit, from ace to king, and you win.</source>
      <translation>Bygg hver av de fire grunnbunkene opp i farge, fra ess til konge, så vinner du.</translation>
    </message>
    <message>
      <source>One card moves at a time: the exposed card of a column, or a card in a cell.</source>
      <translation>Du flytter ett kort om gangen: det frie kortet i en kolonne, eller et kort i en celle.</translation>
    </message>
    <message>
      <source>Columns build down in the same suit. Only a king goes into an empty column.</source>
      <translation>Kolonnene bygges nedover i samme farge. Bare en konge kan legges i en tom kolonne.</translation>
    </message>
    <message>
      <source>Each of the eight cells holds any one card.</source>
      <translation>Hver av de åtte cellene rommer ett valgfritt kort.</translation>
    </message>
    <message>
      <source>Dig for aces and twos first.</source>
      <translation>Grav fram ess og toere først.</translation>
    </message>
    <message>
      <source>Keep two cells free before digging.</source>
      <translation>Ha to ledige celler før du graver.</translation>
    </message>
    <message>
      <source>Cards of one suit in order, such as 9♥ 8♥ 7♥, never block each other.</source>
      <translation>Kort i samme farge i rekkefølge, som 9♥ 8♥ 7♥, sperrer aldri for hverandre.</translation>
    </message>
    <message>
      <source>Empty a column only when a king is ready.</source>
      <translation>Tøm en kolonne bare når en konge står klar.</translation>
    </message>
    <message>
      <source>With the mouse</source>
      <translation>Med musen</translation>
    </message>
    <message>
      <source>Drag a card, or click it. A click tries its foundation first, then a column, then a cell.</source>
      <translation>Dra et kort, eller klikk på det. Et klikk prøver først grunnbunken, så en kolonne, så en celle.</translation>
    </message>
    <message>
      <source>Right-click sends a card to a cell. Press a covered card to see all of it.</source>
      <translation>Høyreklikk sender et kort til en celle. Trykk på et dekket kort for å se hele.</translation>
    </message>
    <message>
      <source>Par and medals</source>
      <translation>Idealspill og medaljer</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win the deal. Moves to the foundations, and moves that you undo, are not counted.</source>
      <translation>Idealspillet er det laveste antall trekk som vinner given. Trekk til grunnbunkene og trekk du angrer, telles ikke.</translation>
    </message>
    <message>
      <source>Your first try at a deal can earn a medal, if you have no help. At par {par}, gold takes {gold} moves, silver {silver} and bronze {bronze}.</source>
      <translation>Første forsøk på en giv kan gi medalje, hvis du ikke får hjelp. Når idealspill er {par}, krever gull {gold} trekk, sølv {silver} og bronse {bronze}.</translation>
    </message>
    <message>
      <source>Every new deal can be won. Its difficulty is the fewest cells that win it: Gentle 4, Fiendish 8.</source>
      <translation>Alle nye giver kan vinnes. Nivået er det minste antallet celler som trengs: fra 4 på det letteste til 8 på det vanskeligste.</translation>
    </message>
    <message>
      <source>After a win, try the same deal with a cell less.</source>
      <translation>Etter en seier kan du prøve samme giv med én celle mindre.</translation>
    </message>
    <message>
      <source>If you are stuck</source>
      <translation>Hvis du står fast</translation>
    </message>
    <message>
      <source>Undo and Restart cost nothing. All that follows is help, and costs the medal for that deal.</source>
      <translation>Å angre eller starte på nytt koster ingenting. Alt nedenfor er hjelp, og koster medaljen for den given.</translation>
    </message>
    <message>
      <source>Hint says what to aim for. Ask again to see the move, and once more to play it.</source>
      <translation>Hint sier hva du bør sikte mot. Spør igjen for å se trekket, og én gang til for å spille det.</translation>
    </message>
    <message>
      <source>Settings can warn you when the game is lost. You can then go back to where it could be won.</source>
      <translation>I innstillingene kan du be om varsel når spillet er tapt. Da kan du gå tilbake til der det kunne vinnes.</translation>
    </message>
    <message>
      <source>Show me plays the game out for you, and counts as giving up.</source>
      <translation>Vis meg spiller ferdig for deg, og teller som å gi opp.</translation>
    </message>
    <message>
      <source>Review, after a game, shows what each move cost, and lets you try the costly ones again.</source>
      <translation>Analysen etter et spill viser hva hvert trekk kostet, og lar deg prøve de dyre på nytt.</translation>
    </message>
    <message>
      <source>Pick up from a column, or put down on it</source>
      <translation>Ta fra en kolonne, eller legg på den</translation>
    </message>
    <message>
      <source>Pick up from a cell, or put down in it</source>
      <translation>Ta fra en celle, eller legg i den</translation>
    </message>
    <message>
      <source>Send the card to a free cell</source>
      <translation>Send kortet til en ledig celle</translation>
    </message>
    <message>
      <source>Put the card on its foundation</source>
      <translation>Legg kortet på grunnbunken</translation>
    </message>
    <message>
      <source>You win by moving every card to the four foundations. Each takes one suit, ace first.</source>
      <translation>Du vinner ved å få alle kortene til de fire grunnbunkene. Hver tar én farge, med esset først.</translation>
    </message>
    <message>
      <source>Drag the ace of hearts to its foundation, or just click it.</source>
      <translation>Dra hjerter ess til grunnbunken, eller bare klikk på det.</translation>
    </message>
    <message>
      <source>A foundation builds up to the king. After this card, the next ones will go there by themselves.</source>
      <translation>En grunnbunke bygges opp til kongen. Etter dette kortet går de neste dit av seg selv.</translation>
    </message>
    <message>
      <source>Put the 2 of hearts on its ace.</source>
      <translation>Legg hjerter 2 på esset.</translation>
    </message>
    <message>
      <source>Only a column’s last card can move. Each of the eight cells above holds one card for later.</source>
      <translation>Bare det siste kortet i en kolonne kan flyttes. Hver av de åtte cellene over holder ett kort til senere.</translation>
    </message>
    <message>
      <source>Put the 9 of spades in a free cell, to uncover the ace.</source>
      <translation>Legg spar 9 i en ledig celle, så esset blir fritt.</translation>
    </message>
    <message>
      <source>A card from a column or a cell also goes on the next higher card of its suit. That saves a cell.</source>
      <translation>Et kort fra en kolonne eller celle kan også legges på kortet rett over i samme farge. Det sparer en celle.</translation>
    </message>
    <message>
      <source>Put the 6 of diamonds on the 7 of diamonds.</source>
      <translation>Legg ruter 6 på ruter 7.</translation>
    </message>
    <message>
      <source>That emptied a column. Only a king can go into an empty column.</source>
      <translation>Det tømte en kolonne. Bare en konge kan legges i en tom kolonne.</translation>
    </message>
    <message>
      <source>Move the king of spades there.</source>
      <translation>Flytt spar konge dit.</translation>
    </message>
    <message>
      <source>Always dig for the aces and twos first. The ace of clubs lies under two cards.</source>
      <translation>Grav alltid fram ess og toere først. Kløver ess ligger under to kort.</translation>
    </message>
    <message>
      <source>Put the 7 of clubs in a free cell.</source>
      <translation>Legg kløver 7 i en ledig celle.</translation>
    </message>
    <message>
      <source>If the cells fill up you may get stuck. A column saves a cell, but take care what you bury.</source>
      <translation>Blir cellene fulle, kan du stå fast. En kolonne sparer en celle, men pass på hva du begraver.</translation>
    </message>
    <message>
      <source>Put the queen of spades on her king, and win.</source>
      <translation>Legg spar dame på kongen, og vinn.</translation>
    </message>
    <message>
      <source>You won, in par!</source>
      <translation>Du vant med idealspill!</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win: {par} here, since moves to the foundations are free. Every new deal can be won. Undo is free. Hint knows the way, but costs the deal’s medal.</source>
      <translation>Idealspill er færrest mulige trekk til seier: her {par}, for trekk til grunnbunkene er gratis. Hver ny giv kan vinnes. Det er gratis å angre. Hint vet veien, men koster givens medalje.</translation>
    </message>
    <message>
      <source>New game by difficulty</source>
      <translation>Nytt spill etter nivå</translation>
    </message>
    <message>
      <source>Open board…</source>
      <translation>Åpne oppsett…</translation>
    </message>
    <message>
      <source>Send all that can go to the foundations</source>
      <translation>Legg alt som kan, på grunnbunkene</translation>
    </message>
    <message>
      <source>▲ It goes on the {card}.</source>
      <translation>▲ Det kan legges på {card}.</translation>
    </message>
    <message>
      <source>▼ The {card} goes on it.</source>
      <translation>▼ Du kan legge {card} på det.</translation>
    </message>
    <message>
      <source>the {suit} foundation</source>
      <translation>grunnbunken for {suit}</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <translation>celle {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>kolonne {number}</translation>
    </message>
    <message>
      <source>That cell is shut in this game.</source>
      <translation>Den cellen er stengt i dette spillet.</translation>
    </message>
    <message>
      <source>Do that for me from now on</source>
      <translation>Gjør det for meg fra nå av</translation>
    </message>
    <message>
      <source>A card on a foundation stays there, unless you undo.</source>
      <translation>Et kort på en grunnbunke blir liggende, med mindre du angrer.</translation>
    </message>
    <message>
      <source>The {card} is in a cell already.</source>
      <translation>Du har allerede {card} i en celle.</translation>
    </message>
    <message>
      <source>Nothing takes the {card} yet.</source>
      <translation>Det er ikke plass til {card} noe sted ennå.</translation>
    </message>
    <message>
      <source>A cell holds only one card.</source>
      <translation>En celle rommer bare ett kort.</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>Alle cellene er fulle.</translation>
    </message>
    <message>
      <source>Only a king goes into an empty column.</source>
      <translation>Bare en konge kan legges i en tom kolonne.</translation>
    </message>
    <message>
      <source>The foundation needs the {card} first.</source>
      <translation>Grunnbunken trenger {card} først.</translation>
    </message>
    <message>
      <source>That card is covered, and cards move one at a time.</source>
      <translation>Det kortet er dekket, og kort flyttes ett om gangen.</translation>
    </message>
    <message>
      <source>These cards must move one at a time, through the free cells.</source>
      <translation>Disse kortene må flyttes ett om gangen, via de ledige cellene.</translation>
    </message>
    <message numerus="yes">
      <source>Cards move one at a time, so these need %Ln free cell(s).</source>
      <translation>
        <numerusform>Kort flyttes ett om gangen, så disse trenger %Ln ledig celle.</numerusform>
        <numerusform>Kort flyttes ett om gangen, så disse trenger %Ln ledige celler.</numerusform>
      </translation>
    </message>
    <message>
      <source>Several cards can only go to another column.</source>
      <translation>Flere kort kan bare flyttes til en annen kolonne.</translation>
    </message>
    <message>
      <source>A king can start an empty column, but goes on no other card.</source>
      <translation>En konge kan starte en tom kolonne, men ikke legges på andre kort.</translation>
    </message>
    <message>
      <source>The {card} goes only on the {parent}.</source>
      <translation>Du kan bare legge {card} på {parent}.</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Spilt</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Vunnet uten hjelp</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Seire på rad</translation>
    </message>
    <message>
      <source>Most wins in a row</source>
      <translation>Flest seire på rad</translation>
    </message>
    <message>
      <source>Fastest first try without help</source>
      <translation>Raskeste førsteforsøk uten hjelp</translation>
    </message>
    <message>
      <source>Median time of a win</source>
      <translation>Mediantid per seier</translation>
    </message>
    <message>
      <source>Medals</source>
      <translation>Medaljer</translation>
    </message>
    <message>
      <source>Your last {games} wins were {latest} over par on average, and the {games} before them {before}.</source>
      <translation>Dine {games} siste seire lå i snitt {latest} over idealspill, og de {games} før dem {before}.</translation>
    </message>
    <message numerus="yes">
      <source>It takes %Ln more win(s), on a first try and without help.</source>
      <translation>
        <numerusform>Det trengs %Ln seier til, på første forsøk og uten hjelp.</numerusform>
        <numerusform>Det trengs %Ln seire til, på første forsøk og uten hjelp.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your wins have got longer</source>
      <translation>Seirene tar flere trekk</translation>
    </message>
    <message>
      <source>You are getting better</source>
      <translation>Du blir bedre</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win, so lower is better. Only first tries won without help count. Each point is a win, and the line the mean of {games}.</source>
      <translation>Idealspill er færrest mulige trekk til seier, så lavere er bedre. Bare førsteforsøk vunnet uten hjelp teller. Hvert punkt er en seier, og linjen er snittet av {games}.</translation>
    </message>
    <message>
      <source>Your wins will be shown here.</source>
      <translation>Seirene dine vises her.</translation>
    </message>
    <message>
      <source>Moves over par</source>
      <translation>Trekk over idealspill</translation>
    </message>
    <message>
      <source>You won {latest} of your last {games} games, and {before} of the {games} before them.</source>
      <translation>Du vant {latest} av dine {games} siste spill, og {before} av de {games} før dem.</translation>
    </message>
    <message numerus="yes">
      <source>It takes %Ln more game(s).</source>
      <translation>
        <numerusform>Det trengs %Ln spill til.</numerusform>
        <numerusform>Det trengs %Ln spill til.</numerusform>
      </translation>
    </message>
    <message>
      <source>You win more often</source>
      <translation>Du vinner oftere</translation>
    </message>
    <message>
      <source>You win less often</source>
      <translation>Du vinner sjeldnere</translation>
    </message>
    <message>
      <source>Each point is a game, won or lost, and the line your win rate over {games}.</source>
      <translation>Hvert punkt er et spill, vunnet eller tapt, og linjen er andelen seire over {games}.</translation>
    </message>
    <message>
      <source>Your games will be shown here.</source>
      <translation>Spillene dine vises her.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Seiersandel</translation>
    </message>
    <message>
      <source>{won} of {played}</source>
      <translation>{won} av {played}</translation>
    </message>
    <message>
      <source>Wins by difficulty</source>
      <translation>Seire per nivå</translation>
    </message>
    <message>
      <source>par at most {count}</source>
      <translation>idealspill høyst {count}</translation>
    </message>
    <message>
      <source>par {count} (the fewest that win)</source>
      <translation>idealspill {count} (færrest som vinner)</translation>
    </message>
    <message>
      <source>Gentle</source>
      <translation>Snill</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Lett</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Middels</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Vanskelig</translation>
    </message>
    <message>
      <source>Fiendish</source>
      <translation>Djevelsk</translation>
    </message>
    <message>
      <source>Any difficulty</source>
      <translation>Alle nivåer</translation>
    </message>
    <message>
      <source>Only one cell is free. It is safer to keep two.</source>
      <translation>Bare én celle er ledig. Det er tryggere å ha to.</translation>
    </message>
    <message numerus="yes">
      <source>No card has reached a foundation in %Ln move(s). Hint says what to aim for.</source>
      <translation>
        <numerusform>Ingen kort har nådd en grunnbunke på %Ln trekk. Hint sier hva du bør sikte mot.</numerusform>
        <numerusform>Ingen kort har nådd en grunnbunke på %Ln trekk. Hint sier hva du bør sikte mot.</numerusform>
      </translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>Ta det tilbake</translation>
    </message>
    <message>
      <source>Keep your 8s</source>
      <translation>Spar åtterne</translation>
    </message>
    <message>
      <source>Play an 8 only when nothing else fits. The ones that you still hold at the clear pay most of all.</source>
      <translation>Spill en åtter bare når ingenting annet passer. De du har igjen når du rydder, gir aller mest.</translation>
    </message>
    <message>
      <source>Take the richest match</source>
      <translation>Ta det rikeste treffet</translation>
    </message>
    <message>
      <source>Look first for a card of the same rank as a drop. If you have two, take the one that pays more.</source>
      <translation>Se først etter et kort med samme verdi som en bunke. Har du to, ta det som gir mest.</translation>
    </message>
    <message>
      <source>Set up the next match</source>
      <translation>Legg opp til neste treff</translation>
    </message>
    <message>
      <source>With a pair, play one on the drop that pays most, and the other is a match. Don’t cover a card that you can match.</source>
      <translation>Har du et par, spill det ene på bunken som gir mest, så er det andre et treff. Ikke dekk et kort du kan treffe.</translation>
    </message>
    <message>
      <source>Leave a way out</source>
      <translation>La det være en utvei</translation>
    </message>
    <message>
      <source>Don’t cover the only drop that your other cards fit, even with a match. That can cost you an 8.</source>
      <translation>Ikke dekk den eneste bunken de andre kortene passer på, selv med et treff. Det kan koste en åtter.</translation>
    </message>
    <message>
      <source>Keep suits showing</source>
      <translation>Hold fargene synlige</translation>
    </message>
    <message>
      <source>Keep three different suits on the drops. Save a drop that takes any card until you need it.</source>
      <translation>Ha tre ulike farger på bunkene. Spar en bunke som tar alle kort, til du trenger den.</translation>
    </message>
    <message>
      <source>{card} on an empty drop</source>
      <translation>{card} på en tom bunke</translation>
    </message>
    <message>
      <source>You spent an 8, though {move} is a match. A held 8 pays {points} or more at the clear.</source>
      <translation>Du brukte en åtter, selv om {move} er et treff. En spart åtter gir minst {points} når du rydder.</translation>
    </message>
    <message>
      <source>You spent an 8, though {move} fits. A held 8 pays {points} or more at the clear.</source>
      <translation>Du brukte en åtter, selv om {move} passer. En spart åtter gir minst {points} når du rydder.</translation>
    </message>
    <message>
      <source>You missed a richer match: {move} pays {points}.</source>
      <translation>Du overså et rikere treff: {move} gir {points}.</translation>
    </message>
    <message>
      <source>You missed a match: {move} pays {points}.</source>
      <translation>Du overså et treff: {move} gir {points}.</translation>
    </message>
    <message>
      <source>You covered the only drop that your other cards fit, and so put an 8 at risk.</source>
      <translation>Du dekket den eneste bunken de andre kortene dine passet på, og risikerte en åtter.</translation>
    </message>
    <message>
      <source>You covered the only drop that your other cards fit, and so risked getting stuck.</source>
      <translation>Du dekket den eneste bunken de andre kortene dine passet på, og risikerte å stå fast.</translation>
    </message>
    <message>
      <source>Your match was not worth that.</source>
      <translation>Det var ikke treffet verdt.</translation>
    </message>
    <message>
      <source>After your move, only an 8 in your hand fitted.</source>
      <translation>Etter trekket ditt passet bare en åtter på hånden.</translation>
    </message>
    <message>
      <source>After your move, nothing in your hand fitted.</source>
      <translation>Etter trekket ditt passet ingenting på hånden.</translation>
    </message>
    <message>
      <source>After your move, no drop showed {suit}.</source>
      <translation>Etter trekket ditt viste ingen bunke {suit}.</translation>
    </message>
    <message>
      <source>Your move covered a drop that took every suit.</source>
      <translation>Trekket ditt dekket en bunke som tok alle farger.</translation>
    </message>
    <message>
      <source>You could have set up a richer match.</source>
      <translation>Du kunne ha lagt opp til et rikere treff.</translation>
    </message>
    <message>
      <source>Your move left no match to follow.</source>
      <translation>Trekket ditt la ikke opp til noe treff.</translation>
    </message>
    <message>
      <source>{move} sets up a match: {next}.</source>
      <translation>{move} legger opp til et treff: {next}.</translation>
    </message>
    <message>
      <source>{move} sets up {next}, for {points}.</source>
      <translation>{move} legger opp til {next}, som gir {points}.</translation>
    </message>
    <message>
      <source>{move} still leaves {next}, for {points}.</source>
      <translation>Etter {move} har du fortsatt {next}, som gir {points}.</translation>
    </message>
    <message>
      <source>{move} leaves a place for {card}.</source>
      <translation>{move} gir plass til {card}.</translation>
    </message>
    <message numerus="yes">
      <source>{move} keeps %Ln suit(s) showing.</source>
      <translation>
        <numerusform>{move} holder %Ln farge synlig.</numerusform>
        <numerusform>{move} holder %Ln farger synlige.</numerusform>
      </translation>
    </message>
    <message>
      <source>{move} keeps a drop open for every suit.</source>
      <translation>{move} holder en bunke åpen for alle farger.</translation>
    </message>
    <message>
      <source>{move} is a match, for {points}.</source>
      <translation>{move} er et treff, som gir {points}.</translation>
    </message>
    <message>
      <source>{move} fits, and keeps your 8s.</source>
      <translation>{move} passer, og sparer åtterne.</translation>
    </message>
    <message>
      <source>{move} is as good as any move here.</source>
      <translation>{move} er like godt som noe annet trekk her.</translation>
    </message>
    <message>
      <source>Hand: {cards}</source>
      <translation>Hånd: {cards}</translation>
    </message>
    <message>
      <source>Drop: {card}, a match pays {points}</source>
      <translation>Bunke: {card}, et treff gir {points}</translation>
    </message>
    <message>
      <source>Still to come, in any order: {cards}</source>
      <translation>Gjenstår, i ukjent rekkefølge: {cards}</translation>
    </message>
    <message>
      <source>Spending an 8</source>
      <translation>Å bruke en åtter</translation>
    </message>
    <message>
      <source>Missing a match</source>
      <translation>Å overse et treff</translation>
    </message>
    <message>
      <source>Not setting up the next match</source>
      <translation>Å ikke legge opp til neste treff</translation>
    </message>
    <message>
      <source>Leaving no way out</source>
      <translation>Å stå uten utvei</translation>
    </message>
    <message>
      <source>Covering a suit</source>
      <translation>Å dekke en farge</translation>
    </message>
    <message>
      <source>{habit}: try it now.</source>
      <translation>{habit}: prøv det nå.</translation>
    </message>
    <message>
      <source>You scored {score}.</source>
      <translation>Du fikk {score}.</translation>
    </message>
    <message numerus="yes">
      <source>You cleared %Ln round(s), and held 8s paid you {points}.</source>
      <translation>
        <numerusform>Du ryddet %Ln runde, og sparte åttere ga deg {points}.</numerusform>
        <numerusform>Du ryddet %Ln runder, og sparte åttere ga deg {points}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You cleared %Ln round(s).</source>
      <translation>
        <numerusform>Du ryddet %Ln runde.</numerusform>
        <numerusform>Du ryddet %Ln runder.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your matches paid {points}.</source>
      <translation>Treffene dine ga {points}.</translation>
    </message>
    <message>
      <source>You missed no match that mattered.</source>
      <translation>Du overså ingen viktige treff.</translation>
    </message>
    <message>
      <source>You wasted no 8.</source>
      <translation>Du kastet ikke bort noen åtter.</translation>
    </message>
    <message>
      <source>Speed and time aside, you scored {points}. A strong simulated player scores {par}.</source>
      <translation>Uten fart og tid fikk du {points}. En sterk simulert spiller får {par}.</translation>
    </message>
    <message>
      <source>Your choices gave away about {points}.</source>
      <translation>Valgene dine ga bort omtrent {points}.</translation>
    </message>
    <message>
      <source>Cards left unplayed cost about {points}.</source>
      <translation>Uspilte kort kostet omtrent {points}.</translation>
    </message>
    <message>
      <source>Luck gave you about {points}.</source>
      <translation>Flaks ga deg omtrent {points}.</translation>
    </message>
    <message>
      <source>Bad luck cost about {points}.</source>
      <translation>Uflaks kostet omtrent {points}.</translation>
    </message>
    <message>
      <source>Moment {place} of {count}</source>
      <translation>Øyeblikk {place} av {count}</translation>
    </message>
    <message>
      <source>You kept all five habits</source>
      <translation>Du holdt alle fem vanene</translation>
    </message>
    <message>
      <source>What is left to gain is speed, and fine points.</source>
      <translation>Det som er igjen å hente, er fart og finesser.</translation>
    </message>
    <message>
      <source>But keep moving: the cards left unplayed cost you more than all your choices.</source>
      <translation>Men hold farten oppe: kortene du ikke rakk, kostet mer enn alle valgene dine.</translation>
    </message>
    <message>
      <source>at the Relaxed pace</source>
      <translation>i rolig tempo</translation>
    </message>
    <message>
      <source>at the standard pace</source>
      <translation>i vanlig tempo</translation>
    </message>
    <message numerus="yes">
      <source>%Ln second(s) left</source>
      <translation>
        <numerusform>%Ln sekund igjen</numerusform>
        <numerusform>%Ln sekunder igjen</numerusform>
      </translation>
    </message>
    <message>
      <source>Only an 8 fits</source>
      <translation>Bare en åtter passer</translation>
    </message>
    <message>
      <source>Practise with no clock</source>
      <translation>Tren uten klokke</translation>
    </message>
    <message>
      <source>You gave up with {score} points.</source>
      <translation>Du ga opp med {score} poeng.</translation>
    </message>
    <message>
      <source>Drew {card}</source>
      <translation>Trakk {card}</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Treff</translation>
    </message>
    <message>
      <source>Start round 2</source>
      <translation>Start runde 2</translation>
    </message>
    <message>
      <source>Start the bonus round</source>
      <translation>Start bonusrunden</translation>
    </message>
    <message>
      <source>Play for points</source>
      <translation>Spill om poeng</translation>
    </message>
    <message>
      <source>Practise again</source>
      <translation>Tren igjen</translation>
    </message>
    <message>
      <source>Try the standard pace</source>
      <translation>Prøv vanlig tempo</translation>
    </message>
    <message>
      <source>You cleared with a minute to spare.</source>
      <translation>Du ryddet med et minutt til overs.</translation>
    </message>
    <message>
      <source>Goal reached!</source>
      <translation>Mål nådd!</translation>
    </message>
    <message>
      <source>Bonus round!</source>
      <translation>Bonusrunde!</translation>
    </message>
    <message>
      <source>A new best!</source>
      <translation>Ny rekord!</translation>
    </message>
    <message>
      <source>Your next game will be at the Relaxed pace.</source>
      <translation>Neste spill går i rolig tempo.</translation>
    </message>
    <message>
      <source>Short of time? The Relaxed pace gives you 3 minutes instead of 2.</source>
      <translation>Knapt med tid? Rolig tempo gir deg 3 minutter i stedet for 2.</translation>
    </message>
    <message>
      <source>Use it from the next game</source>
      <translation>Bruk det fra neste spill</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <translation>Rolig</translation>
    </message>
    <message>
      <source>A race against the clock. Play by suit or rank, fast.</source>
      <translation>Et kappløp med klokken. Følg farge eller verdi, og vær rask.</translation>
    </message>
    <message>
      <source>Play cards from your hand on the three drops. A card must have the suit or the rank of the top one.</source>
      <translation>Spill kort fra hånden på de tre bunkene. Kortet må ha samme farge eller verdi som det øverste.</translation>
    </message>
    <message>
      <source>An 8 goes on anything. Any card goes on an 8, or on an empty drop.</source>
      <translation>En åtter passer på alt. Alle kort passer på en åtter eller en tom bunke.</translation>
    </message>
    <message>
      <source>Clear the round by playing every card that is not an 8 before the 30 dots run out.</source>
      <translation>Rydd runden ved å spille alle kort unntatt åtterne før de 30 prikkene er brukt opp.</translation>
    </message>
    <message>
      <source>If nothing in your hand fits, it is exchanged at a cost of {seconds} seconds. If nothing in the stock fits either, the round ends.</source>
      <translation>Passer ingenting på hånden, byttes den, og det koster {seconds} sekunder. Passer ingenting i stokken heller, er runden over.</translation>
    </message>
    <message>
      <source>A play that is refused is a miss. From the third in a row, your hand rests, longer each time.</source>
      <translation>Et trekk som avvises, er en bom. Fra den tredje på rad må hånden hvile, lenger for hver gang.</translation>
    </message>
    <message>
      <source>A game is two rounds. With {points} points you earn a third, the bonus round.</source>
      <translation>Et spill er to runder. Med {points} poeng får du en tredje, bonusrunden.</translation>
    </message>
    <message>
      <source>At the Relaxed pace a round is 3 minutes instead of 2. It has its own list of best scores.</source>
      <translation>I rolig tempo varer en runde 3 minutter i stedet for 2. Det har sin egen rekordliste.</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Poeng</translation>
    </message>
    <message>
      <source>Clearing pays {clear}, and {dot} for each dot left.</source>
      <translation>Å rydde runden gir {clear}, pluss {dot} for hver prikk som er igjen.</translation>
    </message>
    <message>
      <source>One to four 8s in hand when you clear pay {points}.</source>
      <translation>Én til fire åttere på hånden når du rydder, gir {points}.</translation>
    </message>
    <message>
      <source>Medals and the review</source>
      <translation>Medaljer og analyse</translation>
    </message>
    <message>
      <source>On a first try without help, {bronze} points earn bronze, {silver} silver and {gold} gold.</source>
      <translation>På første forsøk uten hjelp gir {bronze} poeng bronse, {silver} sølv og {gold} gull.</translation>
    </message>
    <message>
      <source>The review shows the habits that you broke, where that cost most.</source>
      <translation>Analysen viser vanene du brøt, der det kostet mest.</translation>
    </message>
    <message>
      <source>Par is what a strong simulated player scores on your cards, seeing only what you see.</source>
      <translation>Idealspill er det en sterk simulert spiller får med dine kort, når den bare ser det du ser.</translation>
    </message>
    <message>
      <source>A click plays a match, or a card that only one drop takes. Otherwise click the drop too, or drag.</source>
      <translation>Et klikk spiller et treff, eller et kort som bare passer på én bunke. Ellers klikker du på bunken også, eller drar.</translation>
    </message>
    <message>
      <source>Practice has no clock, and has undo and hints. It stays out of your scores.</source>
      <translation>Trening går uten klokke, og du kan angre og få hint. Poengene teller ikke.</translation>
    </message>
    <message>
      <source>Pick a card</source>
      <translation>Velg et kort</translation>
    </message>
    <message>
      <source>Play it on the left, middle or right drop</source>
      <translation>Spill det på venstre, midterste eller høyre bunke</translation>
    </message>
    <message>
      <source>Both cards fit. Play 5♦ on 9♦, and keep 8♣.</source>
      <translation>Begge kortene passer. Spill 5♦ på 9♦, og spar 8♣.</translation>
    </message>
    <message>
      <source>6♥ fits, but Q♣ on Q♠ is a match.</source>
      <translation>6♥ passer, men Q♣ på Q♠ er et treff.</translation>
    </message>
    <message>
      <source>Play 6♥ on 9♥. Then 6♣ is a match.</source>
      <translation>Spill 6♥ på 9♥. Da er 6♣ et treff.</translation>
    </message>
    <message>
      <source>9♠ matches either 9. On 9♣, it leaves a place for 2♥.</source>
      <translation>9♠ treffer begge nierne. På 9♣ gir det plass til 2♥.</translation>
    </message>
    <message>
      <source>5♦ matches either 5. On 5♣, it leaves three suits showing.</source>
      <translation>5♦ treffer begge femmerne. På 5♣ blir tre farger synlige.</translation>
    </message>
    <message>
      <source>Play from your hand onto the three piles above it, the drops. An empty drop takes any card.</source>
      <translation>Spill fra hånden til de tre bunkene over den. En tom bunke tar alle kort.</translation>
    </message>
    <message>
      <source>Drag the jack of diamonds to the middle drop, or just click it.</source>
      <translation>Dra ruter knekt til den midtre bunken, eller bare klikk på den.</translation>
    </message>
    <message>
      <source>Your hand fills up again. A card fits a drop whose top card has the same suit.</source>
      <translation>Hånden fylles opp igjen. Et kort passer på en bunke der det øverste kortet har samme farge.</translation>
    </message>
    <message>
      <source>Put the 4 of hearts on the 9 of hearts.</source>
      <translation>Legg hjerter 4 på hjerter 9.</translation>
    </message>
    <message>
      <source>The ring on the stock runs down after each play. The sooner you play, the more it pays: up to {points} a card.</source>
      <translation>Ringen på stokken tømmes etter hvert kort. Jo før du spiller, jo mer gir den: opptil {points} per kort.</translation>
    </message>
    <message>
      <source>Put the 7 of diamonds on the jack of diamonds.</source>
      <translation>Legg ruter 7 på ruter knekt.</translation>
    </message>
    <message>
      <source>The dots at the top are the round’s time. Here they wait for you. Each one that is left at the end pays {points}.</source>
      <translation>Prikkene øverst er rundens tid. Her venter de på deg. Hver som er igjen til slutt, gir {points}.</translation>
    </message>
    <message>
      <source>Put the 3 of spades on the king of spades.</source>
      <translation>Legg spar 3 på spar konge.</translation>
    </message>
    <message>
      <source>The same rank fits too. That is a match, and it pays the bonus shown over the drop.</source>
      <translation>Samme verdi passer også. Det er et treff, og gir bonusen som står over bunken.</translation>
    </message>
    <message>
      <source>Put the 4 of clubs on the 4 of hearts, for {points}.</source>
      <translation>Legg kløver 4 på hjerter 4, og få {points}.</translation>
    </message>
    <message>
      <source>Each match raises that drop’s bonus. This card fits two drops, and only one pays.</source>
      <translation>Hvert treff øker bunkens bonus. Dette kortet passer på to bunker, og bare én gir poeng.</translation>
    </message>
    <message>
      <source>Click the 4 of diamonds: a click takes the match, for {points}.</source>
      <translation>Klikk på ruter 4: et klikk tar treffet, som gir {points}.</translation>
    </message>
    <message>
      <source>No drop shows hearts, so neither heart fits. With no 8 the round would be stuck, and end here. An 8 goes on anything.</source>
      <translation>Ingen bunke viser hjerter, så ingen av dem passer. Uten en åtter ville runden stått fast og endt her. En åtter passer på alt.</translation>
    </message>
    <message>
      <source>Put an 8 on any drop.</source>
      <translation>Legg en åtter på en valgfri bunke.</translation>
    </message>
    <message>
      <source>Any card goes on an 8.</source>
      <translation>Alle kort passer på en åtter.</translation>
    </message>
    <message>
      <source>Put the 6 of hearts on the 8.</source>
      <translation>Legg hjerter 6 på åtteren.</translation>
    </message>
    <message>
      <source>Playing every card but the 8s clears the round. The 8s that you still hold then pay most of all: {points} for these two.</source>
      <translation>Du rydder runden ved å spille alt unntatt åtterne. Åtterne du da har igjen, gir mest av alt: {points} for disse to.</translation>
    </message>
    <message>
      <source>Keep your 8s. Put the 2 of hearts on the 6 of hearts.</source>
      <translation>Behold åtterne. Legg hjerter 2 på hjerter 6.</translation>
    </message>
    <message>
      <source>Cleared!</source>
      <translation>Ryddet!</translation>
    </message>
    <message>
      <source>Your plays and the dots earned {plays}, the clear {clear}, and the two 8s that you kept {eights}. All four would pay {most}, so keep them when you can. A real round has the whole deck, and its clock does not wait.</source>
      <translation>Kortene og prikkene ga {plays}, ryddingen {clear} og de to åtterne du sparte {eights}. Alle fire ville gitt {most}, så spar dem når du kan. En ekte runde har hele kortstokken, og klokken venter ikke.</translation>
    </message>
    <message>
      <source>New practice game</source>
      <translation>Nytt treningsspill</translation>
    </message>
    <message>
      <source>Point out broken habits in practice</source>
      <translation>Påpek brutte vaner under trening</translation>
    </message>
    <message>
      <source>Play your cards on the drops, by suit or rank, before time runs out.</source>
      <translation>Spill kortene på bunkene, etter farge eller verdi, før tiden går ut.</translation>
    </message>
    <message>
      <source>An 8 goes on anything, but hold it if you can: when all your other cards are played, one 8 pays {one} and four pay {four}.</source>
      <translation>En åtter passer på alt, men spar den om du kan: når alle de andre kortene er spilt, gir én åtter {one} og fire {four}.</translation>
    </message>
    <message>
      <source>Relaxed: 3 minutes</source>
      <translation>Rolig: 3 minutter</translation>
    </message>
    <message>
      <source>Standard: 2 minutes</source>
      <translation>Vanlig: 2 minutter</translation>
    </message>
    <message>
      <source>Your {points} points earn a third round</source>
      <translation>Dine {points} poeng gir en tredje runde</translation>
    </message>
    <message>
      <source>The bonus round is already yours</source>
      <translation>Bonusrunden er allerede sikret</translation>
    </message>
    <message>
      <source>{points} more in round 2 earns the bonus round</source>
      <translation>{points} poeng til i runde 2 gir bonusrunden</translation>
    </message>
    <message>
      <source>Practice does not count.</source>
      <translation>Trening teller ikke.</translation>
    </message>
    <message>
      <source>Medals and records are for a first try without help.</source>
      <translation>Medaljer og rekorder gjelder første forsøk uten hjelp.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln round(s) cleared</source>
      <translation>
        <numerusform>%Ln runde ryddet</numerusform>
        <numerusform>%Ln runder ryddet</numerusform>
      </translation>
    </message>
    <message>
      <source>{rounds}, from:</source>
      <translation>{rounds}, fra:</translation>
    </message>
    <message>
      <source>Goal met: {goal}</source>
      <translation>Mål nådd: {goal}</translation>
    </message>
    <message>
      <source>Your best yet</source>
      <translation>Ditt beste hittil</translation>
    </message>
    <message>
      <source>No. {place} of your scores</source>
      <translation>Nr. {place} av resultatene dine</translation>
    </message>
    <message>
      <source>One more 8 held would have made it {medal}.</source>
      <translation>Én åtter til spart hadde gitt {medal}.</translation>
    </message>
    <message>
      <source>{points} short of {medal}</source>
      <translation>{points} poeng fra {medal}</translation>
    </message>
    <message numerus="yes">
      <source>No drop takes your last %Ln card(s).</source>
      <translation>
        <numerusform>Ingen bunke tar det %Ln kortet du har igjen.</numerusform>
        <numerusform>Ingen bunke tar de siste %Ln kortene dine.</numerusform>
      </translation>
    </message>
    <message>
      <source>No card fitted, and there was no time for a new hand.</source>
      <translation>Ingen kort passet, og det var ikke tid til en ny hånd.</translation>
    </message>
    <message numerus="yes">
      <source>Time ran out %Ln card(s) short of a clear.</source>
      <translation>
        <numerusform>Tiden gikk ut %Ln kort fra en rydding.</numerusform>
        <numerusform>Tiden gikk ut %Ln kort fra en rydding.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Relaxed pace</source>
      <translation>Rolig tempo</translation>
    </message>
    <message>
      <source>Standard pace</source>
      <translation>Vanlig tempo</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Beste poengsum</translation>
    </message>
    <message>
      <source>Rounds cleared</source>
      <translation>Ryddede runder</translation>
    </message>
    <message>
      <source>Bonus rounds reached</source>
      <translation>Bonusrunder nådd</translation>
    </message>
    <message>
      <source>Ten best scores</source>
      <translation>De ti beste resultatene</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Mål</translation>
    </message>
    <message>
      <source>Your last {games} first tries scored {latest} on average, and the {games} before them {before}.</source>
      <translation>Dine {games} siste førsteforsøk ga i snitt {latest}, og de {games} før dem {before}.</translation>
    </message>
    <message>
      <source>Your scores have fallen</source>
      <translation>Poengsummene har falt</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Poeng</translation>
    </message>
    <message>
      <source>Your last {games} first tries had a mean quality of {latest}, and the {games} before them {before}.</source>
      <translation>Dine {games} siste førsteforsøk hadde i snitt kvalitet {latest}, og de {games} før dem {before}.</translation>
    </message>
    <message>
      <source>You give away fewer points</source>
      <translation>Du gir bort færre poeng</translation>
    </message>
    <message>
      <source>You give away more points</source>
      <translation>Du gir bort flere poeng</translation>
    </message>
    <message>
      <source>Quality of your play</source>
      <translation>Kvaliteten på spillet ditt</translation>
    </message>
    <message numerus="yes">
      <source>Finish %Ln more new deal(s) to see a trend.</source>
      <translation>
        <numerusform>Fullfør %Ln ny giv til for å se utviklingen.</numerusform>
        <numerusform>Fullfør %Ln nye giver til for å se utviklingen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Each point is a first try, and the line the mean of {games}.</source>
      <translation>Hvert punkt er et førsteforsøk, og linjen er snittet av {games}.</translation>
    </message>
    <message>
      <source>Where the points came from</source>
      <translation>Hvor poengene kom fra</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Dato</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Giv</translation>
    </message>
    <message>
      <source>Practice: no clock</source>
      <translation>Trening: uten klokke</translation>
    </message>
    <message>
      <source>Press 1 to 5 for the card, then J, K or L for the drop.</source>
      <translation>Trykk 1 til 5 for kortet, så J, K eller L for bunken.</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Fart</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>stokken</translation>
    </message>
    <message>
      <source>the left drop</source>
      <translation>venstre bunke</translation>
    </message>
    <message>
      <source>the middle drop</source>
      <translation>midterste bunke</translation>
    </message>
    <message>
      <source>the right drop</source>
      <translation>høyre bunke</translation>
    </message>
    <message>
      <source>hand card {number}</source>
      <translation>håndkort {number}</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <translation>Runden er over.</translation>
    </message>
    <message>
      <source>Play a card from your hand onto a drop.</source>
      <translation>Spill et kort fra hånden på en bunke.</translation>
    </message>
    <message>
      <source>The {card} has neither the suit nor the rank of the {top}.</source>
      <translation>Verken farge eller verdi er lik for {card} og {top}.</translation>
    </message>
    <message>
      <source>The {card} fits no drop by suit or rank.</source>
      <translation>Ingen bunke har samme farge eller verdi som {card}.</translation>
    </message>
    <message>
      <source>beaten</source>
      <translation>slått</translation>
    </message>
    <message>
      <source>+ bonus round</source>
      <translation>+ bonusrunde</translation>
    </message>
    <message>
      <source>Next: {medal}</source>
      <translation>Neste: {medal}</translation>
    </message>
    <message>
      <source>earned</source>
      <translation>sikret</translation>
    </message>
    <message>
      <source>Bonus round at</source>
      <translation>Bonusrunde ved</translation>
    </message>
    <message>
      <source>{score} points</source>
      <translation>{score} poeng</translation>
    </message>
    <message>
      <source>Bonus round</source>
      <translation>Bonusrunde</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>{count} in the stock</source>
      <translation>{count} i stokken</translation>
    </message>
    <message>
      <source>Takes any card</source>
      <translation>Tar alle kort</translation>
    </message>
    <message>
      <source>{rank} on {rank}</source>
      <translation>{rank} på {rank}</translation>
    </message>
    <message>
      <source>8s pay if you clear</source>
      <translation>Åtterne gir til slutt</translation>
    </message>
    <message>
      <source>Clear a round holding an 8</source>
      <translation>Rydd en runde med en åtter spart</translation>
    </message>
    <message>
      <source>Hold two 8s</source>
      <translation>Spar to åttere</translation>
    </message>
    <message>
      <source>Hold three 8s</source>
      <translation>Spar tre åttere</translation>
    </message>
    <message>
      <source>Hold all four 8s</source>
      <translation>Spar alle fire åtterne</translation>
    </message>
    <message>
      <source>Clear a round</source>
      <translation>Rydd en runde</translation>
    </message>
    <message>
      <source>Clear a round at the standard pace</source>
      <translation>Rydd en runde i vanlig tempo</translation>
    </message>
    <message>
      <source>Match twice in a row on one drop</source>
      <translation>Treff to ganger på rad på én bunke</translation>
    </message>
    <message>
      <source>Earn {points} from matches in a round</source>
      <translation>Få {points} fra treff i én runde</translation>
    </message>
    <message>
      <source>Earn the bonus round, with {points} points</source>
      <translation>Nå bonusrunden, med {points} poeng</translation>
    </message>
    <message>
      <source>Next goal: {goal}
Tip: {habit}</source>
      <translation>Neste mål: {goal}
Tips: {habit}</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Treff</translation>
    </message>
    <message>
      <source>Clearing</source>
      <translation>Rydding</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Tid igjen</translation>
    </message>
    <message>
      <source>8s held</source>
      <translation>Sparte åttere</translation>
    </message>
    <message>
      <source>Play before the ring runs out, for up to {points} more a card.</source>
      <translation>Spill før ringen er tom, og få opptil {points} ekstra per kort.</translation>
    </message>
    <message>
      <source>A dot is {seconds} seconds. Each one left when you clear pays {points}.</source>
      <translation>En prikk er {seconds} sekunder. Hver som er igjen når du rydder, gir {points}.</translation>
    </message>
    <message>
      <source>A match is a card of the same rank. It pays the drop’s bonus, and raises it by {step}.</source>
      <translation>Et treff er et kort med samme verdi. Det gir bunkens bonus, og øker den med {step}.</translation>
    </message>
    <message>
      <source>Hold your 8s until the round is cleared: one pays {one}, and four pay {four}.</source>
      <translation>Spar åtterne til runden er ryddet: én gir {one}, og fire gir {four}.</translation>
    </message>
    <message>
      <source>Each card played scores {points}.</source>
      <translation>Hvert spilte kort gir {points}.</translation>
    </message>
    <message>
      <source>Playing every card that is not an 8 clears the round, and pays {points}.</source>
      <translation>Når du har spilt alle kort unntatt åtterne, er runden ryddet. Det gir {points}.</translation>
    </message>
    <message>
      <source>Quality is 100, less one for each 1,000 points that a round gave away, by choices and by cards left unplayed.</source>
      <translation>Kvaliteten er 100, minus én for hver 1 000 poeng som en runde ga bort, ved valg og ved kort som ikke ble spilt.</translation>
    </message>
    <message>
      <source>You played all four 8s. Each one that you hold to the end pays {points} or more.</source>
      <translation>Du spilte alle fire åtterne. Hver du sparer til slutt, gir {points} eller mer.</translation>
    </message>
    <message>
      <source>Keep different suits on the drops, and you will need fewer new hands.</source>
      <translation>Ha ulike farger på bunkene, så trenger du færre nye hender.</translation>
    </message>
    <message>
      <source>Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.</source>
      <translation>Taster er raskere: 1 til 5 for kortet, så J, K eller L for bunken.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln miss(es) in a row, so your hand rests for {seconds} s.</source>
      <translation>
        <numerusform>%Ln bom på rad, så hånden din hviler i {seconds} s.</numerusform>
        <numerusform>%Ln bom på rad, så hånden din hviler i {seconds} s.</numerusform>
      </translation>
    </message>
    <message>
      <source>One more miss, and your hand must rest.</source>
      <translation>Én bom til, så må hånden din hvile.</translation>
    </message>
    <message>
      <source>Nothing fitted: new hand, −{seconds} s</source>
      <translation>Ingenting passet: ny hånd, −{seconds} s</translation>
    </message>
    <message>
      <source>Nothing fitted: new hand</source>
      <translation>Ingenting passet: ny hånd</translation>
    </message>
    <message>
      <source>Your hand: {cards}</source>
      <translation>Hånden din: {cards}</translation>
    </message>
    <message>
      <source>Time is up</source>
      <translation>Tiden er ute</translation>
    </message>
    <message>
      <source>No card fits</source>
      <translation>Ingen kort passer</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d. MMM yyyy</translation>
    </message>
    <message>
      <source>A click builds whenever it can. To put {card} in a cell, right-click it.</source>
      <translation>Et klikk bygger når det kan. Høyreklikk på {card} for å legge det i en celle.</translation>
    </message>
    <message>
      <source>Your move was taken back.</source>
      <translation>Trekket ble tatt tilbake.</translation>
    </message>
    <message>
      <source>The coach could not answer. Try again.</source>
      <translation>Treneren kunne ikke svare. Prøv igjen.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultat</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Nivå</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tid</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Trekk</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Idealspill</translation>
    </message>
    <message>
      <source>later try</source>
      <translation>senere forsøk</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historikk</translation>
    </message>
    <message numerus="yes">
      <source>%Ln game(s)</source>
      <translation>
        <numerusform>%Ln spill</numerusform>
        <numerusform>%Ln spill</numerusform>
      </translation>
    </message>
    <message>
      <source>* With the moves to the foundations</source>
      <translation>* Medregnet trekkene til grunnbunkene</translation>
    </message>
    <message>
      <source>No game matches.</source>
      <translation>Ingen spill passer.</translation>
    </message>
    <message>
      <source>Finished games are listed here, to review or play again.</source>
      <translation>Ferdige spill står her, så du kan analysere dem eller spille på nytt.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alle spill</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Alle resultater</translation>
    </message>
    <message>
      <source>With a medal</source>
      <translation>Med medalje</translation>
    </message>
    <message>
      <source>Dailies only</source>
      <translation>Bare dagens</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Givnummer</translation>
    </message>
    <message>
      <source>That was the whole lesson.</source>
      <translation>Det var hele leksjonen.</translation>
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation>Steg {step} av {steps}</translation>
    </message>
    <message>
      <source>Skip the lesson</source>
      <translation>Hopp over</translation>
    </message>
    <message>
      <source>With keys: the arrows choose a card, and Enter plays it.</source>
      <translation>Med taster: piltastene velger et kort, og Enter spiller det.</translation>
    </message>
    <message>
      <source>New to {game}?</source>
      <translation>Ny i {game}?</translation>
    </message>
    <message>
      <source>Learn it by playing, in about two minutes. The lesson is always in the Help menu.</source>
      <translation>Lær det ved å spille, på omtrent to minutter. Leksjonen ligger alltid i Hjelp-menyen.</translation>
    </message>
    <message>
      <source>Start the lesson</source>
      <translation>Start leksjonen</translation>
    </message>
    <message>
      <source>No, just play</source>
      <translation>Nei, bare spill</translation>
    </message>
    <message>
      <source>That move is allowed, but try this one first. {task}</source>
      <translation>Det trekket er lov, men prøv dette først. {task}</translation>
    </message>
    <message>
      <source>Show my move in the game</source>
      <translation>Vis trekket mitt i spillet</translation>
    </message>
    <message>
      <source>Try it again</source>
      <translation>Prøv den igjen</translation>
    </message>
    <message>
      <source>The clock is stopped and the cards are face down.</source>
      <translation>Klokken er stoppet, og kortene er snudd.</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>The result is on the clipboard.</source>
      <translation>Resultatet ligger på utklippstavlen.</translation>
    </message>
    <message>
      <source>Move {count}: {move}</source>
      <translation>Trekk {count}: {move}</translation>
    </message>
    <message>
      <source>{move}, later undone</source>
      <translation>{move}, senere angret</translation>
    </message>
    <message>
      <source>The end of the round</source>
      <translation>Slutten av runden</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>Slutt</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Ferdig</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>Bedre</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>Dine</translation>
    </message>
    <message>
      <source>Your move was {move}.</source>
      <translation>Ditt trekk var {move}.</translation>
    </message>
    <message>
      <source>Show my table instead</source>
      <translation>Vis heller mitt bord</translation>
    </message>
    <message>
      <source>Show the other table</source>
      <translation>Vis det andre bordet</translation>
    </message>
    <message numerus="yes">
      <source>Your table after %Ln move(s)</source>
      <translation>
        <numerusform>Ditt bord etter %Ln trekk</numerusform>
        <numerusform>Ditt bord etter %Ln trekk</numerusform>
      </translation>
    </message>
    <message>
      <source>The coach could not check this game.</source>
      <translation>Treneren kunne ikke sjekke dette spillet.</translation>
    </message>
    <message>
      <source>Checking every move…</source>
      <translation>Sjekker alle trekk…</translation>
    </message>
    <message>
      <source>Copy or play</source>
      <translation>Kopier eller spill</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Finn et bedre trekk</translation>
    </message>
    <message>
      <source>Watch the shortest win from here</source>
      <translation>Se korteste seier herfra</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Kopier trekkene</translation>
    </message>
    <message>
      <source>Copy this board</source>
      <translation>Kopier dette oppsettet</translation>
    </message>
    <message>
      <source>The moves are on the clipboard.</source>
      <translation>Trekkene er på utklippstavlen.</translation>
    </message>
    <message>
      <source>Why, and what instead?</source>
      <translation>Hvorfor, og hva i stedet?</translation>
    </message>
    <message>
      <source>Watch the better way</source>
      <translation>Se den bedre veien</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>Rettet</translation>
    </message>
    <message>
      <source>Move {count}: you played {move}</source>
      <translation>Trekk {count}: du spilte {move}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>Sjekker…</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Forrige</translation>
    </message>
    <message>
      <source>All moves</source>
      <translation>Alle trekk</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Neste</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Tilbake til spillet</translation>
    </message>
    <message>
      <source>For the next round</source>
      <translation>Til neste runde</translation>
    </message>
    <message>
      <source>For your next game</source>
      <translation>Til neste spill</translation>
    </message>
    <message>
      <source>Under way: {game}</source>
      <translation>Påbegynt: {game}</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Leksjon</translation>
    </message>
    <message>
      <source>Also under way: {game}</source>
      <translation>Også påbegynt: {game}</translation>
    </message>
    <message>
      <source>Today’s dailies</source>
      <translation>Dagens utfordringer</translation>
    </message>
    <message>
      <source>Other days…</source>
      <translation>Andre dager…</translation>
    </message>
    <message numerus="yes">
      <source>%Ln day(s) in a row</source>
      <translation>
        <numerusform>%Ln dag på rad</numerusform>
        <numerusform>%Ln dager på rad</numerusform>
      </translation>
    </message>
    <message>
      <source>No streak yet</source>
      <translation>Ingen rekke ennå</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>Dine data</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Eksporter som CSV…</translation>
    </message>
    <message>
      <source>Export as JSON…</source>
      <translation>Eksporter som JSON…</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Sikkerhetskopier alt…</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Gjenopprett en sikkerhetskopi…</translation>
    </message>
    <message>
      <source>Reset statistics…</source>
      <translation>Nullstill statistikken…</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>Fortsett</translation>
    </message>
    <message>
      <source>Today’s five are done.</source>
      <translation>Dagens fem er gjort.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln position(s) to solve. Turning points from your games come back here too.</source>
      <translation>
        <numerusform>%Ln stilling å løse. Vendepunkter fra spillene dine kommer også tilbake her.</numerusform>
        <numerusform>%Ln stillinger å løse. Vendepunkter fra spillene dine kommer også tilbake her.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln mistake(s) of yours to put right</source>
      <translation>
        <numerusform>%Ln av dine feil å rette</numerusform>
        <numerusform>%Ln av dine feil å rette</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{mistakes}, and %Ln new position(s).</source>
      <translation>
        <numerusform>{mistakes}, og %Ln ny stilling.</numerusform>
        <numerusform>{mistakes}, og %Ln nye stillinger.</numerusform>
      </translation>
    </message>
    <message>
      <source>{solved} of {count} at the first try</source>
      <translation>{solved} av {count} på første forsøk</translation>
    </message>
    <message>
      <source>From your game of {game} on {day}</source>
      <translation>Fra ditt spill i {game} {day}</translation>
    </message>
    <message>
      <source>One that you missed before</source>
      <translation>En du bommet på før</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} av {count}</translation>
    </message>
    <message>
      <source>No exercise could be found</source>
      <translation>Fant ingen oppgave</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Prøv igjen</translation>
    </message>
    <message>
      <source>Finding an exercise…</source>
      <translation>Finner en oppgave …</translation>
    </message>
    <message>
      <source>Show the next move</source>
      <translation>Vis neste trekk</translation>
    </message>
    <message>
      <source>Solved on another try</source>
      <translation>Løst på nytt forsøk</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Løst</translation>
    </message>
    <message>
      <source>It counts as missed, and comes back tomorrow.</source>
      <translation>Den teller som bom, og kommer tilbake i morgen.</translation>
    </message>
    <message>
      <source>You have learnt this one for good.</source>
      <translation>Denne har du lært for godt.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %Ln day(s).</source>
      <translation>
        <numerusform>Den kommer tilbake om %Ln dag.</numerusform>
        <numerusform>Den kommer tilbake om %Ln dager.</numerusform>
      </translation>
    </message>
    <message>
      <source>Five more</source>
      <translation>Fem til</translation>
    </message>
    <message>
      <source>Your level</source>
      <translation>Nivået ditt</translation>
    </message>
    <message>
      <source>At the end of each day that you trained</source>
      <translation>Ved slutten av hver dag du øvde</translation>
    </message>
    <message>
      <source>The mistakes that you make most</source>
      <translation>Feilene du gjør oftest</translation>
    </message>
    <message>
      <source>None yet. They are found in the games that you finish.</source>
      <translation>Ingen ennå. De blir funnet i spillene du avslutter.</translation>
    </message>
    <message>
      <source>Example from {day}</source>
      <translation>Eksempel fra {day}</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Åpne</translation>
    </message>
    <message numerus="yes">
      <source>From the turning points of your last %Ln game(s)</source>
      <translation>
        <numerusform>Fra vendepunktene i ditt siste %Ln spill</numerusform>
        <numerusform>Fra vendepunktene i dine siste %Ln spill</numerusform>
      </translation>
    </message>
    <message>
      <source>Other mistakes</source>
      <translation>Andre feil</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>Dagens fem</translation>
    </message>
    <message>
      <source>Level {number}</source>
      <translation>Nivå {number}</translation>
    </message>
    <message>
      <source>This is the highest level.</source>
      <translation>Dette er det høyeste nivået.</translation>
    </message>
    <message numerus="yes">
      <source>Solve %Ln more for level {level}.</source>
      <translation>
        <numerusform>Løs %Ln til for nivå {level}.</numerusform>
        <numerusform>Løs %Ln til for nivå {level}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solve %Ln new one(s) in a row for level {level}.</source>
      <translation>
        <numerusform>Løs %Ln ny på rad for nivå {level}.</numerusform>
        <numerusform>Løs %Ln nye på rad for nivå {level}.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have reached level {level}, where the exercises are longer.</source>
      <translation>Du har nådd nivå {level}, der oppgavene er lengre.</translation>
    </message>
    <message numerus="yes">
      <source>You fixed %Ln mistake(s) from your games.</source>
      <translation>
        <numerusform>Du rettet %Ln feil fra spillene dine.</numerusform>
        <numerusform>Du rettet %Ln feil fra spillene dine.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln mistake(s) learnt for good.</source>
      <translation>
        <numerusform>%Ln feil er lært for godt.</numerusform>
        <numerusform>%Ln feil er lært for godt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Back to level {level} for now.</source>
      <translation>Tilbake til nivå {level} inntil videre.</translation>
    </message>
    <message numerus="yes">
      <source>Tomorrow has %Ln position(s) to revisit.</source>
      <translation>
        <numerusform>I morgen kommer %Ln stilling tilbake.</numerusform>
        <numerusform>I morgen kommer %Ln stillinger tilbake.</numerusform>
      </translation>
    </message>
    <message>
      <source>Mistakes from your games come back here a day later.</source>
      <translation>Feil fra spillene dine kommer tilbake her dagen etter.</translation>
    </message>
    <message>
      <source>Your game is still here. The details are in {file}</source>
      <translation>Spillet ditt er her fortsatt. Detaljene står i {file}</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Noe gikk galt</translation>
    </message>
    <message>
      <source>Its moves cannot be read. Its result still counts, and you can play the deal again.</source>
      <translation>Trekkene kan ikke leses. Resultatet teller fortsatt, og du kan spille given igjen.</translation>
    </message>
    <message>
      <source>This game cannot be replayed</source>
      <translation>Dette spillet kan ikke vises i reprise</translation>
    </message>
    <message>
      <source>It was played further on another computer, whose saved games have just been merged with these.</source>
      <translation>Det ble spilt videre på en annen datamaskin, og spillene derfra er nettopp slått sammen med disse.</translation>
    </message>
    <message>
      <source>This game has moved on</source>
      <translation>Dette spillet har gått videre</translation>
    </message>
    <message>
      <source>“{number}” is cut off, or has run into other figures. Paste the whole result with its line breaks, or ask for the deal’s number.</source>
      <translation>«{number}» er avkuttet, eller har gått i ett med andre tall. Lim inn hele resultatet med linjeskiftene, eller spør om nummeret på given.</translation>
    </message>
    <message>
      <source>That result cannot be read</source>
      <translation>Det resultatet kan ikke leses</translation>
    </message>
    <message>
      <source>{game}, deal {number}</source>
      <translation>{game}, giv {number}</translation>
    </message>
    <message>
      <source>{game}, the daily of {day}</source>
      <translation>{game}, utfordringen {day}</translation>
    </message>
    <message>
      <source>That day has not begun anywhere yet. Its daily will be waiting when it does.</source>
      <translation>Den dagen har ikke begynt noe sted ennå. Utfordringen venter på deg når den gjør det.</translation>
    </message>
    <message>
      <source>Play the same cards as in this result?</source>
      <translation>Vil du spille de samme kortene som i dette resultatet?</translation>
    </message>
    <message>
      <source>Working on your saved games…</source>
      <translation>Arbeider med de lagrede spillene dine …</translation>
    </message>
    <message>
      <source>Your games are being saved again.</source>
      <translation>Spillene dine lagres igjen.</translation>
    </message>
    <message>
      <source>They are left untouched in {file}
You can play, but nothing is saved until you upgrade.</source>
      <translation>De ligger urørt i {file}
Du kan spille, men ingenting lagres før du oppgraderer.</translation>
    </message>
    <message>
      <source>Your saved games are from a newer Cardgames</source>
      <translation>De lagrede spillene er fra en nyere Cardgames</translation>
    </message>
    <message>
      <source>Your game of {game} was set aside. Everything else is as it was.</source>
      <translation>Spillet ditt i {game} er lagt til side. Alt annet er som før.</translation>
    </message>
    <message>
      <source>A saved game cannot be read</source>
      <translation>Et lagret spill kan ikke leses</translation>
    </message>
    <message>
      <source>The damaged file is kept as {file}</source>
      <translation>Den skadede filen er tatt vare på som {file}</translation>
    </message>
    <message>
      <source>Your saved games were damaged</source>
      <translation>De lagrede spillene var skadet</translation>
    </message>
    <message>
      <source>Your saved games were missing or replaced, and have been written out again.</source>
      <translation>De lagrede spillene var borte eller byttet ut, og er skrevet på nytt.</translation>
    </message>
    <message>
      <source>Your saved games were missing or replaced</source>
      <translation>De lagrede spillene var borte eller byttet ut</translation>
    </message>
    <message>
      <source>Two copies of your saved games were merged, and one of them had been reset.</source>
      <translation>To kopier av de lagrede spillene dine ble slått sammen, og den ene var nullstilt.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln finished game(s) had to be left out of your record.</source>
      <translation>
        <numerusform>%Ln fullført spill er tatt ut av statistikken din.</numerusform>
        <numerusform>%Ln fullførte spill er tatt ut av statistikken din.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln answer(s) had to be left out of your training.</source>
      <translation>
        <numerusform>%Ln svar er tatt ut av øvingen din.</numerusform>
        <numerusform>%Ln svar er tatt ut av øvingen din.</numerusform>
      </translation>
    </message>
    <message>
      <source>Some games were reset</source>
      <translation>Noen spill er nullstilt</translation>
    </message>
    <message>
      <source>Your training was reset</source>
      <translation>Øvingen din er nullstilt</translation>
    </message>
    <message numerus="yes">
      <source>Your record has been put together from all that could be read, backups included. It holds %Ln finished game(s).</source>
      <translation>
        <numerusform>Historikken er satt sammen av alt som kunne leses, også sikkerhetskopier. Den har %Ln fullført spill.</numerusform>
        <numerusform>Historikken er satt sammen av alt som kunne leses, også sikkerhetskopier. Den har %Ln fullførte spill.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your games cannot be saved just now</source>
      <translation>Spillene dine kan ikke lagres akkurat nå</translation>
    </message>
    <message>
      <source>You can go on playing. Everything is saved as soon as that is possible again, if Cardgames is still open.</source>
      <translation>Du kan spille videre. Alt lagres så snart det er mulig igjen, hvis Cardgames fortsatt er åpent.</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be used</source>
      <translation>Kortstokken «{name}» kan ikke brukes</translation>
    </message>
    <message>
      <source>You have the Cardgames deck instead.</source>
      <translation>Du får Cardgames-kortstokken i stedet.</translation>
    </message>
    <message>
      <source>{subject} is missing, or cannot be read.</source>
      <translation>{subject} mangler eller kan ikke leses.</translation>
    </message>
    <message>
      <source>Its {subject} is damaged, or names no SVG file.</source>
      <translation>Filen {subject} er skadet eller oppgir ingen SVG-fil.</translation>
    </message>
    <message>
      <source>A deck cannot be larger than {subject} MiB, unpacked.</source>
      <translation>En kortstokk kan ikke være større enn {subject} MiB, utpakket.</translation>
    </message>
    <message>
      <source>A deck cannot have more than {subject} parts.</source>
      <translation>En kortstokk kan ikke ha mer enn {subject} deler.</translation>
    </message>
    <message>
      <source>A deck’s parts cannot be nested more than {subject} deep.</source>
      <translation>Delene i en kortstokk kan ikke ligge i mer enn {subject} nivåer.</translation>
    </message>
    <message>
      <source>A deck’s pictures cannot have more than {subject} pixels in all.</source>
      <translation>Bildene i en kortstokk kan ikke ha mer enn {subject} piksler til sammen.</translation>
    </message>
    <message>
      <source>Its SVG file is damaged.</source>
      <translation>SVG-filen er skadet.</translation>
    </message>
    <message>
      <source>It lacks these pictures: {subject}</source>
      <translation>Den mangler disse bildene: {subject}</translation>
    </message>
    <message>
      <source>A card takes more than {subject} seconds to draw.</source>
      <translation>Det tar mer enn {subject} sekunder å tegne et kort.</translation>
    </message>
    <message>
      <source>Its SVG file is damaged, or needs too much memory.</source>
      <translation>SVG-filen er skadet, eller trenger for mye minne.</translation>
    </message>
    <message>
      <source>Pick up or put down</source>
      <translation>Ta opp eller legg ned</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Send</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Gi fokus</translation>
    </message>
    <message>
      <source>D says the cards, and S the score.</source>
      <translation>D leser opp kortene, og S stillingen.</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Kortbord</translation>
    </message>
    <message numerus="yes">
      <source>%Ln card(s) face down</source>
      <translation>
        <numerusform>%Ln kort med baksiden opp</numerusform>
        <numerusform>%Ln kort med baksiden opp</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <translation>tom</translation>
    </message>
    <message>
      <source>on {cards}</source>
      <translation>på {cards}</translation>
    </message>
    <message>
      <source>That key is for no pile.</source>
      <translation>Den tasten hører ikke til noen bunke.</translation>
    </message>
    <message>
      <source>There is no card there to pick up.</source>
      <translation>Det er ikke noe kort å ta opp der.</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <translation>{card} til {pile}</translation>
    </message>
    <message>
      <source>sending cards to the foundations</source>
      <translation>flytting til grunnbunkene</translation>
    </message>
    <message>
      <source>the start of the round</source>
      <translation>starten på runden</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>kløver</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>ruter</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>hjerter</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>spar</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>ess</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>knekt</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>dame</translation>
    </message>
    <message>
      <source>king</source>
      <translation>konge</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{suit} {rank}</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Neste måned</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Forrige måned</translation>
    </message>
    <message>
      <source>Done on {count} of the last seven days</source>
      <translation>Fullført {count} av de siste sju dagene</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win. Moves to the foundations are not counted.</source>
      <translation>Idealspill er det minste antallet trekk som vinner. Trekk til grunnbunkene telles ikke.</translation>
    </message>
    <message>
      <source>Counting your games…</source>
      <translation>Teller spillene dine …</translation>
    </message>
    <message>
      <source>Too early to tell</source>
      <translation>For tidlig å si</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Ingen tydelig endring</translation>
    </message>
    <message>
      <source>Your record starts with your first game</source>
      <translation>Statistikken starter med ditt første spill</translation>
    </message>
    <message>
      <source>Every game you finish is kept here, for good.</source>
      <translation>Alle spill du fullfører, tas vare på her for godt.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Ett steg fram</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Ett steg tilbake</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
Fant ikke mappen.
Kontroller at mappenavnet er riktig.</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
Fant ikke filen.
Kontroller at filnavnet er riktig.</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>%1 finnes allerede.
Vil du erstatte den?</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>&amp;Velg</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Slett</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>Se &amp;i:</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>Se i:</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>&amp;Ny mappe</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>Å&amp;pne</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>&amp;Gi nytt navn</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Lagre</translation>
    </message>
    <message>
      <source>'%1' is write protected.
Do you want to delete it anyway?</source>
      <translation>«%1» er skrivebeskyttet.
Vil du slette likevel?</translation>
    </message>
    <message>
      <source>All Files (*)</source>
      <translation>Alle filer (*)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle filer (*)</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>Vil du slette «%1»?</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Tilbake</translation>
    </message>
    <message>
      <source>Change to detail view mode</source>
      <translation>Bytt til detaljvisning</translation>
    </message>
    <message>
      <source>Change to list view mode</source>
      <translation>Bytt til listevisning</translation>
    </message>
    <message>
      <source>Could not delete directory.</source>
      <translation>Kunne ikke slette mappen.</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>Opprett ny mappe</translation>
    </message>
    <message>
      <source>Create a New Folder</source>
      <translation>Opprett en ny mappe</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Slett</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>Detaljvisning</translation>
    </message>
    <message>
      <source>Directories</source>
      <translation>Mapper</translation>
    </message>
    <message>
      <source>Directory:</source>
      <translation>Mappe:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>Fil&amp;navn:</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Filer</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>Fil&amp;type:</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Filtype:</translation>
    </message>
    <message>
      <source>Find Directory</source>
      <translation>Finn mappe</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Fram</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Gå tilbake</translation>
    </message>
    <message>
      <source>Go forward</source>
      <translation>Gå fram</translation>
    </message>
    <message>
      <source>Go to the parent directory</source>
      <translation>Gå til mappen over</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>Listevisning</translation>
    </message>
    <message>
      <source>List of places and bookmarks</source>
      <translation>Liste over steder og bokmerker</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>Ny mappe</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Åpne</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>Mappen over</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>Nylige steder</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Fjern</translation>
    </message>
    <message>
      <source>Save As</source>
      <translation>Lagre som</translation>
    </message>
    <message>
      <source>Show </source>
      <translation>Vis </translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>Vis skjulte &amp;filer</translation>
    </message>
    <message>
      <source>Sidebar</source>
      <translation>Sidefelt</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Computer</source>
      <translation>Datamaskin</translation>
    </message>
    <message>
      <source>My Computer</source>
      <translation>Min datamaskin</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>Endret</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Type</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Navn</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Størrelse</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Type</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Drive</source>
      <translation>Stasjon</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Fil</translation>
    </message>
    <message>
      <source>File Folder</source>
      <translation>Filmappe</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Mappe</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>Snarvei</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Ukjent</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Nei</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Ja</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Avbryt</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Lukk</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Åpne</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Lagre</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopier</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Lim inn</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Gjør om</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Angre</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Klipp &amp;ut</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Slett</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Merk alt</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopier</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Lim inn</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Gjør om</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Angre</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Klipp &amp;ut</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Slett</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Merk alt</translation>
    </message>
    <message>
      <source>Copy &amp;Link Location</source>
      <translation>Kopier l&amp;enkeadresse</translation>
    </message>
  </context>
</TS>
