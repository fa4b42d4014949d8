<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zu">
  <!-- Model-translated. -->
  <context>
    <name>cardgames</name>
    <message>
      <source>Attempt {number}</source>
      <translation>Umzamo {number}</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Umdlalo</translation>
    </message>
    <message>
      <source>&amp;Move</source>
      <translation>Um&amp;nyakazo</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Buka</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>U&amp;sizo</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Umdlalo omusha</translation>
    </message>
    <message>
      <source>New</source>
      <translation>Omusha</translation>
    </message>
    <message>
      <source>Daily challenge…</source>
      <translation>Inselele yosuku…</translation>
    </message>
    <message>
      <source>Daily</source>
      <translation>Owosuku</translation>
    </message>
    <message>
      <source>Deal by number…</source>
      <translation>Yaba ngenombolo…</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Qala phansi</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Misa</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>Dela</translation>
    </message>
    <message>
      <source>Copy result</source>
      <translation>Kopisha umphumela</translation>
    </message>
    <message>
      <source>Copy board</source>
      <translation>Kopisha ibhodi</translation>
    </message>
    <message>
      <source>Paste a board or a result</source>
      <translation>Namathisela ibhodi noma umphumela</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>Vala iwindi</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Phuma</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Hlehlisa</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Phinda</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Isu</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Hlaziya</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Emuva</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Imidlalo</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Ukuqeqesha</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Izibalo</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Isikrini esigcwele</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>Nciphisa</translation>
    </message>
    <message>
      <source>Screen reader: say the cards</source>
      <translation>Isifundi sesikrini: yisho amakhadi</translation>
    </message>
    <message>
      <source>Screen reader: say the score</source>
      <translation>Isifundi sesikrini: yisho amaphuzu</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>Izilungiselelo…</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Indlela yokudlala</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Okhiye</translation>
    </message>
    <message>
      <source>Add to the desktop’s menu</source>
      <translation>Faka kumenyu yedeskithophu</translation>
    </message>
    <message>
      <source>About Cardgames</source>
      <translation>Mayelana ne-Cardgames</translation>
    </message>
    <message>
      <source>Ready?</source>
      <translation>Usulungile?</translation>
    </message>
    <message>
      <source>Start the clock</source>
      <translation>Qalisa iwashi</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Umdlalo uphelile</translation>
    </message>
    <message>
      <source>Tip: {tip}</source>
      <translation>Icebiso: {tip}</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kukopishiwe</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Qhubeka</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Dlala futhi</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Dlala</translation>
    </message>
    <message>
      <source>Under way</source>
      <translation>Kuyaqhubeka</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Awukadlalwa</translation>
    </message>
    <message>
      <source>Press again to pick up the {card}.</source>
      <translation>Cindezela futhi ukuze uthathe u-{card}.</translation>
    </message>
    <message>
      <source>{card} picked up</source>
      <translation>u-{card} uthathiwe</translation>
    </message>
    <message>
      <source>Lesson: {game}</source>
      <translation>Isifundo: {game}</translation>
    </message>
    <message>
      <source>End your streak?</source>
      <translation>Unqamula ukuwina ngokulandelana?</translation>
    </message>
    <message>
      <source>Give up your game?</source>
      <translation>Udela umdlalo wakho?</translation>
    </message>
    <message numerus="yes">
      <source>Leaving this game counts as a loss, and ends your streak of %Ln win(s).</source>
      <translation>
        <numerusform>Ukushiya lo mdlalo kubalwa njengokuhlulwa, futhi kunqamula ukuwina kwakho umdlalo ongu-%Ln ulandelana.</numerusform>
        <numerusform>Ukushiya lo mdlalo kubalwa njengokuhlulwa, futhi kunqamula ukuwina kwakho imidlalo engu-%Ln ilandelana.</numerusform>
      </translation>
    </message>
    <message>
      <source>It will count as given up, and cannot be resumed.</source>
      <translation>Uzobalwa njengodeliwe, futhi ngeke uqhutshekwe.</translation>
    </message>
    <message>
      <source>Give up this game</source>
      <translation>Dela lo mdlalo</translation>
    </message>
    <message>
      <source>Finish your game here?</source>
      <translation>Uqeda umdlalo lapha?</translation>
    </message>
    <message>
      <source>Finish it</source>
      <translation>Wuqede</translation>
    </message>
    <message>
      <source>It keeps its {score} points, and cannot be resumed.</source>
      <translation>Ugcina amaphuzu awo angu-{score}, futhi ngeke uqhutshwe.</translation>
    </message>
    <message>
      <source>It keeps its {score} points and their medal, and cannot be resumed.</source>
      <translation>Ugcina amaphuzu awo angu-{score} nendondo, futhi ngeke uqhutshwe.</translation>
    </message>
    <message>
      <source>A game from another computer is waiting</source>
      <translation>Umdlalo ovela kwenye ikhompyutha ulindile</translation>
    </message>
    <message>
      <source>It was begun on {day}, and came here when your saved games were merged.</source>
      <translation>Waqalwa mhla ka-{day}, wafika lapha lapho imidlalo yakho egciniwe ihlanganiswa.</translation>
    </message>
    <message>
      <source>Ask only when a streak would end</source>
      <translation>Buza kuphela uma kuzophela uchungechunge</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>Lidlale</translation>
    </message>
    <message>
      <source>Go back to it</source>
      <translation>Buyela kuwo</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Khansela</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Qhubeka udlale</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Ukwaba {number}</translation>
    </message>
    <message>
      <source>Your own board</source>
      <translation>Ibhodi lakho</translation>
    </message>
    <message>
      <source>Daily, {day}</source>
      <translation>Owosuku, {day}</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Ukuzijwayeza</translation>
    </message>
    <message>
      <source>Not counted</source>
      <translation>Akubalwa</translation>
    </message>
    <message>
      <source>Your best: {score}</source>
      <translation>Irekhodi lakho: {score}</translation>
    </message>
    <message>
      <source>Fastest win: {time}</source>
      <translation>Irekhodi: {time}</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>Kuhlehlisiwe</translation>
    </message>
    <message>
      <source>Redone</source>
      <translation>Kuphindiwe</translation>
    </message>
    <message>
      <source>Restarted</source>
      <translation>Kuqalwe phansi</translation>
    </message>
    <message>
      <source>Went back</source>
      <translation>Kubuyelwe emuva</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Ukuwina</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Ukuhlulwa</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Uqediwe</translation>
    </message>
    <message>
      <source>Abandoned</source>
      <translation>Ushiyiwe</translation>
    </message>
    <message>
      <source>{medal} medal</source>
      <translation>Indondo: {medal}</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Igolide</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>Isiliva</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>Ithusi</translation>
    </message>
    <message numerus="yes">
      <source>Daily streak: %Ln day(s)</source>
      <translation>
        <numerusform>Okwansuku zonke: usuku olungu-%Ln</numerusform>
        <numerusform>Okwansuku zonke: izinsuku ezingu-%Ln zilandelana</numerusform>
      </translation>
    </message>
    <message>
      <source>Play {game}</source>
      <translation>Dlala i-{game}</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Umngane wakho</translation>
    </message>
    <message>
      <source>Your best</source>
      <translation>Irekhodi lakho</translation>
    </message>
    <message numerus="yes">
      <source>%Ln move(s)</source>
      <translation>
        <numerusform>umnyakazo ongu-%Ln</numerusform>
        <numerusform>iminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>with help</source>
      <translation>ngosizo</translation>
    </message>
    <message>
      <source>without help</source>
      <translation>ngaphandle kosizo</translation>
    </message>
    <message>
      <source>You beat your friend’s {figure} by {gap}</source>
      <translation>Wehlule u-{figure} womngane wakho; umehluko: {gap}</translation>
    </message>
    <message>
      <source>A tie with your friend’s {figure}</source>
      <translation>Ulingene no-{figure} womngane wakho</translation>
    </message>
    <message>
      <source>Your friend’s {figure} wins by {gap}</source>
      <translation>U-{figure} womngane wakho uyawina; umehluko: {gap}</translation>
    </message>
    <message>
      <source>You beat your best on this deal, {figure}, by {gap}</source>
      <translation>Wephule irekhodi lakho kulokhu kwaba, u-{figure}; umehluko: {gap}</translation>
    </message>
    <message>
      <source>Level with your best on this deal</source>
      <translation>Ulingene nerekhodi lakho kulokhu kwaba</translation>
    </message>
    <message>
      <source>{gap} off your best on this deal, {figure}</source>
      <translation>Irekhodi lakho kulokhu kwaba ngu-{figure}; umehluko: {gap}</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Inguqulo {version}</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt {version} and PySide6, © The Qt Company Ltd. and others, under the GNU Lesser General Public License, version 3.</source>
      <translation>Isofthiwe ekhululekile ngaphansi kwelayisense ye-MIT. Isebenzisa i-Qt {version} ne-PySide6, © The Qt Company Ltd. nabanye, ngaphansi kwe-GNU Lesser General Public License, inguqulo 3.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Amalayisense</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Vala</translation>
    </message>
    <message>
      <source>The Norwegian and isiZulu texts are model-translated.</source>
      <translation>Imibhalo yesiNoweyi neyesiZulu ihunyushwe yimodeli ye-AI.</translation>
    </message>
    <message>
      <source>Your games are kept in {folder}</source>
      <translation>Imidlalo yakho igcinwa ku-{folder}</translation>
    </message>
    <message>
      <source>The menu entry could not be written</source>
      <translation>Akukwazekanga ukufaka kumenyu</translation>
    </message>
    <message>
      <source>To take it out again, delete {file}</source>
      <translation>Ukuze uyikhiphe futhi, susa u-{file}</translation>
    </message>
    <message>
      <source>Cardgames is in your desktop’s menu</source>
      <translation>I-Cardgames isikumenyu yedeskithophu yakho</translation>
    </message>
    <message>
      <source>Daily challenge</source>
      <translation>Inselele yosuku</translation>
    </message>
    <message>
      <source>The same cards for everyone. Past days can be played too.</source>
      <translation>Amakhadi ayafana kubo bonke. Ungadlala nezinsuku ezedlule.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Thekelisa</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Yenza isipele sakho konke</translation>
    </message>
    <message>
      <source>Nothing was changed</source>
      <translation>Akukho okushintshiwe</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Buyisa</translation>
    </message>
    <message>
      <source>Restore this backup?</source>
      <translation>Ubuyisa lesi sipele?</translation>
    </message>
    <message numerus="yes">
      <source>It added %Ln finished game(s).</source>
      <translation>
        <numerusform>Yengeze umdlalo oqediwe ongu-%Ln.</numerusform>
        <numerusform>Yengeze imidlalo eqediwe engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>The backup is restored</source>
      <translation>Isipele sibuyisiwe</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Buyisa isipele</translation>
    </message>
    <message>
      <source>The statistics are reset</source>
      <translation>Izibalo zisuliwe</translation>
    </message>
    <message>
      <source>What was there before is kept in {file}</source>
      <translation>Obekukhona ngaphambili kugcinwe ku-{file}</translation>
    </message>
    <message>
      <source>Every finished game is removed, and training starts over. A backup is kept, which you can restore.</source>
      <translation>Yonke imidlalo eqediwe iyasuswa emlandweni wakho, nokuqeqesha kuqala phansi. Kugcinwa isipele ongasibuyisa.</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Sula</translation>
    </message>
    <message>
      <source>Reset your statistics?</source>
      <translation>Usula izibalo zakho?</translation>
    </message>
    <message>
      <source>To get them back, restore {file} under Statistics → Your data.</source>
      <translation>Ukuze uyithole futhi, buyisa u-{file} ngaphansi kwezibalo, kudatha yakho.</translation>
    </message>
    <message>
      <source>Your games are saved</source>
      <translation>Imidlalo yakho igciniwe</translation>
    </message>
    <message>
      <source>Save elsewhere</source>
      <translation>Gcina kwenye indawo</translation>
    </message>
    <message>
      <source>Your latest games or answers cannot be written to {folder}, and are lost unless you save them elsewhere.</source>
      <translation>Imidlalo noma izimpendulo zakho zakamuva azikwazi ukubhalwa ku-{folder}, futhi zizolahleka uma ungazigcini kwenye indawo.</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>Phuma noma kunjalo</translation>
    </message>
    <message>
      <source>Some of your play is not saved</source>
      <translation>Okunye okudlalile akugciniwe</translation>
    </message>
    <message numerus="yes">
      <source>Restoring adds the %Ln game(s) that you do not have, and takes nothing away.</source>
      <translation>
        <numerusform>Ukubuyisela kwengeza umdlalo ongu-%Ln ongenawo, futhi akususi lutho.</numerusform>
        <numerusform>Ukubuyisela kwengeza imidlalo engu-%Ln ongenayo, futhi akususi lutho.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have them all already, so restoring adds none, and takes nothing away.</source>
      <translation>Usunayo yonke, ngakho ukubuyisela akwengezi lutho, futhi akususi lutho.</translation>
    </message>
    <message numerus="yes">
      <source>It holds %Ln finished game(s).</source>
      <translation>
        <numerusform>Siqukethe umdlalo oqediwe ongu-%Ln.</numerusform>
        <numerusform>Siqukethe imidlalo eqediwe engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Unfinished games that you can go on with:</source>
      <translation>Imidlalo engaqediwe ongaqhubeka nayo:</translation>
    </message>
    <message>
      <source>Unfinished games that stay in the backup, since you have your own under way:</source>
      <translation>Imidlalo engaqediwe esala kusipele, ngoba unayo eyakho eqhubekayo:</translation>
    </message>
    <message>
      <source>The file is saved</source>
      <translation>Ifayela ligciniwe</translation>
    </message>
    <message>
      <source>The file was not saved</source>
      <translation>Ifayela aligcinwanga</translation>
    </message>
    <message>
      <source>That is the file your games are kept in. Choose another name.</source>
      <translation>Lelo yifayela okugcinwa kulo imidlalo yakho. Khetha elinye igama.</translation>
    </message>
    <message>
      <source>This is not a Cardgames backup.</source>
      <translation>Lesi akusona isipele se-Cardgames.</translation>
    </message>
    <message>
      <source>The file is damaged.</source>
      <translation>Ifayela lonakele.</translation>
    </message>
    <message>
      <source>The file is from a newer version of Cardgames.</source>
      <translation>Ifayela livela enguqulweni entsha ye-Cardgames.</translation>
    </message>
    <message>
      <source>The file is over 1 GiB, too large to be a Cardgames backup.</source>
      <translation>Ifayela lingaphezu kuka-1 GiB, likhulu kakhulu ukuba yisipele se-Cardgames.</translation>
    </message>
    <message>
      <source>Deal by number</source>
      <translation>Yaba ngenombolo</translation>
    </message>
    <message>
      <source>A number from {first} to {last}:</source>
      <translation>Inombolo esuka ku-{first} iye ku-{last}:</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Izinketho</translation>
    </message>
    <message>
      <source>That is not a number in this range.</source>
      <translation>Leyo akuyona inombolo ephakathi kwalezi.</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Isethi yamakhadi</translation>
    </message>
    <message>
      <source>Choose a deck folder</source>
      <translation>Khetha ifolda yamakhadi</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Amaqhinga</translation>
    </message>
    <message>
      <source>Both games</source>
      <translation>Yomibili imidlalo</translation>
    </message>
    <message>
      <source>Move the focus from pile to pile</source>
      <translation>Suka kwenye inqwaba uye kwenye</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Isikhala</translation>
    </message>
    <message>
      <source>Pick up a card, or put it down</source>
      <translation>Thatha ikhadi, noma ulibeke</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Send the card where a click would</source>
      <translation>Yisa ikhadi lapho ukuchofoza bekungaliyisa khona</translation>
    </message>
    <message>
      <source>Put the card back</source>
      <translation>Buyisela ikhadi</translation>
    </message>
    <message>
      <source>Menus</source>
      <translation>Amamenyu</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Izilungiselelo</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Itafula</translation>
    </message>
    <message>
      <source>Cards</source>
      <translation>Amakhadi</translation>
    </message>
    <message>
      <source>General</source>
      <translation>Okuvamile</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Luhlaza</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Ulwandle</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Isibhakabhaka</translation>
    </message>
    <message>
      <source>Wine</source>
      <translation>Iwayini</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Mpunga</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>Njengesistimu</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Kancane</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Okuvamile</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Ngokushesha</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Lutho</translation>
    </message>
    <message>
      <source>Felt</source>
      <translation>Indwangu</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Ukunyakaza</translation>
    </message>
    <message>
      <source>Left-handed table</source>
      <translation>Itafula labasebenzisa isandla sobunxele</translation>
    </message>
    <message>
      <source>Navy</source>
      <translation>Inevi</translation>
    </message>
    <message>
      <source>Crimson</source>
      <translation>Bomvu</translation>
    </message>
    <message>
      <source>Forest</source>
      <translation>Ihlathi</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Bukhwebezane</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Ingemuva lekhadi</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>Amakhadi emibala emine</translation>
    </message>
    <message>
      <source>Large ranks and suits</source>
      <translation>Amanani nezimpawu ezinkulu</translation>
    </message>
    <message>
      <source>Only with the Cardgames deck:</source>
      <translation>Ngamakhadi e-Cardgames kuphela:</translation>
    </message>
    <message>
      <source>A card deck in KDE’s format: a folder with an index.desktop file.</source>
      <translation>Amakhadi ngefomethi ye-KDE: ifolda enefayela elithi index.desktop.</translation>
    </message>
    <message>
      <source>{language} (model-translated)</source>
      <translation>{language} (kuhumushe imodeli)</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Ulimi</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>Imibala</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Ekhanyayo</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Emnyama</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Umsindo</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Thulisa</translation>
    </message>
    <message>
      <source>A click selects a card, and a second click places it</source>
      <translation>Ukuchofoza kukhetha ikhadi, okwesibili kuyalibeka</translation>
    </message>
    <message>
      <source>Ask before a game is given up</source>
      <translation>Buza ngaphambi kokudela umdlalo</translation>
    </message>
    <message>
      <source>The board is on the clipboard.</source>
      <translation>Ibhodi likopishiwe.</translation>
    </message>
    <message>
      <source>Open board</source>
      <translation>Vula ibhodi</translation>
    </message>
    <message>
      <source>{name} is a folder or a device, not a file.</source>
      <translation>I-{name} iyifolda noma idivayisi, hhayi ifayela.</translation>
    </message>
    <message>
      <source>Every card is on the foundations already.</source>
      <translation>Wonke amakhadi asezisekelweni kakade.</translation>
    </message>
    <message>
      <source>The board was read as rows across the table.</source>
      <translation>Ibhodi lifundwe njengemigqa enqamula itafula.</translation>
    </message>
    <message>
      <source>The board was read as a list of cards in the order of dealing.</source>
      <translation>Ibhodi lifundwe njengamakhadi alandelana ngendlela abiwa ngayo.</translation>
    </message>
    <message>
      <source>That board cannot be played</source>
      <translation>Lelo bhodi alidlaleki</translation>
    </message>
    <message>
      <source>There is no board in it.</source>
      <translation>Alikho ibhodi kukho.</translation>
    </message>
    <message>
      <source>A board cannot be larger than {subject} KiB.</source>
      <translation>Ibhodi alikwazi ukudlula u-{subject} KiB.</translation>
    </message>
    <message>
      <source>“{subject}” is not a card.</source>
      <translation>U-“{subject}” akalona ikhadi.</translation>
    </message>
    <message>
      <source>{subject} appears twice.</source>
      <translation>U-{subject} uvela kabili.</translation>
    </message>
    <message>
      <source>Missing from the board: {subject}.</source>
      <translation>Okushodayo ebhodini: {subject}.</translation>
    </message>
    <message>
      <source>A board has 8 columns, not {subject}.</source>
      <translation>Ibhodi linezinhlu ezingu-8, hhayi ezingu-{subject}.</translation>
    </message>
    <message>
      <source>{subject} cards in cells are more than there are cells.</source>
      <translation>Amakhadi angu-{subject} asemaselini maningi kunamaseli akhona.</translation>
    </message>
    <message>
      <source>“{subject}” is not a foundation. Write each suit once, as in H-5.</source>
      <translation>U-“{subject}” akasona isisekelo. Bhala uhlobo ngalunye kanye, njengokuthi H-5.</translation>
    </message>
    <message>
      <source>There is a second “{subject}” line.</source>
      <translation>Kunomugqa wesibili othi “{subject}”.</translation>
    </message>
    <message>
      <source>It holds several positions. Paste just one.</source>
      <translation>Kuqukethe izimo eziningi. Namathisela esisodwa kuphela.</translation>
    </message>
    <message>
      <source>Its JSON is damaged, or its piles are not lists of cards.</source>
      <translation>I-JSON yalo yonakele, noma izinqwaba zalo azilona uhlu lwamakhadi.</translation>
    </message>
    <message>
      <source>It is not clear which columns this row’s cards are in. Mark each gap with “-”.</source>
      <translation>Akucaci ukuthi amakhadi alo mugqa akuziphi izinhlu. Maka isikhala ngasinye ngo-“-”.</translation>
    </message>
    <message>
      <source>It can be read as more than one board. Start the cells with “FC:”, and each column with “:” or each row with “Row:”.</source>
      <translation>Lingafundwa njengamabhodi angaphezu kwelilodwa. Qala amaseli ngo-“FC:”, nohlu ngalunye ngo-“:” noma umugqa ngamunye ngo-“Row:”.</translation>
    </message>
    <message>
      <source>Line {number}: {problem}</source>
      <translation>Umugqa {number}: {problem}</translation>
    </message>
    <message>
      <source>A hint is help, and costs the medal.</source>
      <translation>Isu liwusizo, futhi lilahla indondo.</translation>
    </message>
    <message>
      <source>Show the hint</source>
      <translation>Bonisa isu</translation>
    </message>
    <message>
      <source>The way back is help, and costs the medal. Undo costs nothing.</source>
      <translation>Indlela yokubuyela iwusizo, futhi ilahla indondo. Ukuhlehlisa kumahhala.</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Buyela emuva</translation>
    </message>
    <message>
      <source>This position cannot be won.</source>
      <translation>Lesi simo asiwineki.</translation>
    </message>
    <message>
      <source>No move is left.</source>
      <translation>Awusekho umnyakazo.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>Cha, ngiyabonga</translation>
    </message>
    <message>
      <source>Warn me</source>
      <translation>Ngixwayise</translation>
    </message>
    <message>
      <source>No warnings</source>
      <translation>Ungangixwayisi</translation>
    </message>
    <message>
      <source>A warning that the game is lost is help, and costs the medal.</source>
      <translation>Isexwayiso sokuthi umdlalo ulahlekile siwusizo, futhi silahla indondo.</translation>
    </message>
    <message>
      <source>This board is too hard to search, so there is no hint.</source>
      <translation>Leli bhodi linzima kakhulu ukuliphenya, ngakho alikho isu.</translation>
    </message>
    <message>
      <source>Which card?</source>
      <translation>Liphi ikhadi?</translation>
    </message>
    <message>
      <source>Back to the last winnable position</source>
      <translation>Buyela esimweni sokugcina esiwinekayo</translation>
    </message>
    <message>
      <source>No way to win this board was found, even from its start.</source>
      <translation>Ayitholakalanga indlela yokuwina leli bhodi, ngisho nasekuqaleni.</translation>
    </message>
    <message numerus="yes">
      <source>Went back %Ln move(s). From here the game can be won.</source>
      <translation>
        <numerusform>Kuhlehliswe umnyakazo ongu-%Ln. Kusuka lapha umdlalo uyawineka.</numerusform>
        <numerusform>Kuhlehliswe iminyakazo engu-%Ln. Kusuka lapha umdlalo uyawineka.</numerusform>
      </translation>
    </message>
    <message>
      <source>put {cards} in cells, and {aim}</source>
      <translation>faka u-{cards} emaselini, bese: {aim}</translation>
    </message>
    <message>
      <source>put {cards} in a cell, and {aim}</source>
      <translation>faka u-{cards} eselini, bese: {aim}</translation>
    </message>
    <message numerus="yes">
      <source>{aim}: move %Ln card(s) first</source>
      <translation>
        <numerusform>{aim}: qala ususe ikhadi elingu-%Ln</numerusform>
        <numerusform>{aim}: qala ususe amakhadi angu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>get {card} onto {other}</source>
      <translation>beka u-{card} phezu kuka-{other}</translation>
    </message>
    <message>
      <source>get {card} into an empty column</source>
      <translation>faka u-{card} ohlwini olungenalutho</translation>
    </message>
    <message>
      <source>dig out {card}</source>
      <translation>vumbulula u-{card}</translation>
    </message>
    <message>
      <source>send {card} to its foundation</source>
      <translation>yisa u-{card} esisekelweni</translation>
    </message>
    <message>
      <source>after {card} took the last cell</source>
      <translation>ngemva kokuba u-{card} ethathe iseli lokugcina</translation>
    </message>
    <message>
      <source>after {card} took a cell</source>
      <translation>ngemva kokuba u-{card} ethathe iseli</translation>
    </message>
    <message>
      <source>after {card} covered {other}</source>
      <translation>ngemva kokuba u-{card} emboze u-{other}</translation>
    </message>
    <message>
      <source>after {card} took the empty column</source>
      <translation>ngemva kokuba u-{card} ethathe uhlu olungenalutho</translation>
    </message>
    <message>
      <source>{after}, you could never free enough cells to reach {card}.</source>
      <translation>{after}, amaseli ayengeke anele ukufinyelela ku-{card}.</translation>
    </message>
    <message>
      <source>{after}, too few cells were left to win.</source>
      <translation>{after}, amaseli ayengasanele ukuwina.</translation>
    </message>
    <message numerus="yes">
      <source>This position cannot be won: it would take %Ln more cell(s).</source>
      <translation>
        <numerusform>Lesi simo asiwineki: bekuzodingeka elinye iseli elingu-%Ln.</numerusform>
        <numerusform>Lesi simo asiwineki: bekuzodingeka amanye amaseli angu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>{card} is out of reach, since {other} can never move.</source>
      <translation>U-{card} akafinyeleleki, ngoba u-{other} ngeke asuke.</translation>
    </message>
    <message numerus="yes">
      <source>That sends %Ln card(s) to the foundations.</source>
      <translation>
        <numerusform>Lokho kuyisa ikhadi elingu-%Ln ezisekelweni.</numerusform>
        <numerusform>Lokho kuyisa amakhadi angu-%Ln ezisekelweni.</numerusform>
      </translation>
    </message>
    <message>
      <source>That uncovers {card} for its foundation.</source>
      <translation>Lokho kuvulela u-{card} aye esisekelweni.</translation>
    </message>
    <message numerus="yes">
      <source>That uncovers {card}, and sends %Ln card(s) to the foundations.</source>
      <translation>
        <numerusform>Lokho kuvula u-{card}, kuyise ikhadi elingu-%Ln ezisekelweni.</numerusform>
        <numerusform>Lokho kuvula u-{card}, kuyise amakhadi angu-%Ln ezisekelweni.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Then %Ln move(s) will send {count} cards to the foundations.</source>
      <translation>
        <numerusform>Bese umnyakazo ongu-%Ln uyisa amakhadi angu-{count} ezisekelweni.</numerusform>
        <numerusform>Bese iminyakazo engu-%Ln iyisa amakhadi angu-{count} ezisekelweni.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{card} is then %Ln move(s) away.</source>
      <translation>
        <numerusform>U-{card} usuke esalelwe umnyakazo ongu-%Ln.</numerusform>
        <numerusform>U-{card} usuke esalelwe yiminyakazo engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Lokho kukhulula iseli.</translation>
    </message>
    <message>
      <source>{card} can then leave its cell, and go on it.</source>
      <translation>U-{card} angabe esephuma eselini, abekwe phezu kwalo.</translation>
    </message>
    <message>
      <source>That uncovers {card}, so that {other} can go on it.</source>
      <translation>Lokho kuveza u-{card}, ukuze u-{other} abekwe kuye.</translation>
    </message>
    <message>
      <source>That uncovers {card}, so that it can go on {other}.</source>
      <translation>Lokho kuveza u-{card}, ukuze abekwe ku-{other}.</translation>
    </message>
    <message>
      <source>That empties a column for {card}.</source>
      <translation>Lokho kuvulela u-{card} uhlu olungenalutho.</translation>
    </message>
    <message>
      <source>To move a run, each card on {card} goes to a cell and back: two moves for each.</source>
      <translation>Ukuhambisa uchungechunge, ikhadi ngalinye eliku-{card} liya eselini libuye: iminyakazo emibili ngalinye.</translation>
    </message>
    <message>
      <source>Moving {card} there changes nothing.</source>
      <translation>Ukuyisa u-{card} lapho akushintshi lutho.</translation>
    </message>
    <message>
      <source>Digging for {other} is sound, but it is quicker to leave {card} until its foundation takes it.</source>
      <translation>Ukuvumbulula u-{other} kulungile, kodwa kuyashesha ukushiya u-{card} aze aye esisekelweni.</translation>
    </message>
    <message>
      <source>{card} need not move: it can stay where it is until its foundation takes it.</source>
      <translation>U-{card} akadingi ukususwa: angahlala lapho ekhona aze aye esisekelweni.</translation>
    </message>
    <message>
      <source>{card} can go straight to an empty column: one move, not two.</source>
      <translation>U-{card} angaya ngqo ohlwini olungenalutho: umnyakazo owodwa, hhayi emibili.</translation>
    </message>
    <message>
      <source>{card} can go straight onto {other}: one move, not two.</source>
      <translation>U-{card} angaya ngqo ku-{other}: umnyakazo owodwa, hhayi emibili.</translation>
    </message>
    <message>
      <source>Leave {card} until a column is empty: it then gets there in one move, not two.</source>
      <translation>Shiya u-{card} kuze kube nohlu olungenalutho: uzofika ngomnyakazo owodwa, hhayi emibili.</translation>
    </message>
    <message>
      <source>Leave {card} until {other} can take it: it then gets there in one move, not two.</source>
      <translation>Shiya u-{card} aze akwazi ukuya ku-{other}: uzofika ngomnyakazo owodwa, hhayi emibili.</translation>
    </message>
    <message>
      <source>{card} covers {other}, which the shortest win has to move.</source>
      <translation>U-{card} umboza u-{other}, okumele asuswe ekuwineni okufushane.</translation>
    </message>
    <message>
      <source>{card} buries {other} deeper, and ends up moving twice.</source>
      <translation>U-{card} ugqiba u-{other} kakhulu, agcine esesuke kabili.</translation>
    </message>
    <message>
      <source>{card} is one more card over {other}, which the shortest win digs out.</source>
      <translation>U-{card} wengeza amakhadi aphezu kuka-{other}, ovunjululwa ekuwineni okufushane.</translation>
    </message>
    <message>
      <source>{card} takes a cell, but later the shortest win uses them all to {aim}.</source>
      <translation>U-{card} uthatha iseli, kanti kamuva ukuwina okufushane kuwasebenzisa wonke kulokhu: {aim}.</translation>
    </message>
    <message>
      <source>{card} takes your last free cell, which the shortest win uses to {aim}.</source>
      <translation>U-{card} uthatha iseli lokugcina elingenalutho, elisetshenziswa ukuwina okufushane kulokhu: {aim}.</translation>
    </message>
    <message>
      <source>{card} takes a cell, but the shortest win uses every free cell to {aim}.</source>
      <translation>U-{card} uthatha iseli, kanti ukuwina okufushane kusebenzisa wonke amaseli angenalutho kulokhu: {aim}.</translation>
    </message>
    <message>
      <source>{card} is needed where it is, so that {other} can go on it.</source>
      <translation>U-{card} uyadingeka lapho ekhona, ukuze u-{other} abekwe kuye.</translation>
    </message>
    <message>
      <source>{card} takes an empty column that the shortest win needs for {other}.</source>
      <translation>U-{card} uthatha uhlu olungenalutho oludingelwa u-{other} ekuwineni okufushane.</translation>
    </message>
    <message>
      <source>The shortest win does something else with {card}.</source>
      <translation>Ukuwina okufushane kwenza okunye ngo-{card}.</translation>
    </message>
    <message>
      <source>Take over</source>
      <translation>Qhubeka wena</translation>
    </message>
    <message>
      <source>This board could never be won.</source>
      <translation>Leli bhodi belingawineki nhlobo.</translation>
    </message>
    <message>
      <source>Move {number} lost the game.</source>
      <translation>Umnyakazo {number} ulahle umdlalo.</translation>
    </message>
    <message numerus="yes">
      <source>You stopped after %Ln move(s)</source>
      <translation>
        <numerusform>Uyeke ngemva komnyakazo ongu-%Ln</numerusform>
        <numerusform>Uyeke ngemva kweminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>{stopped}, but the game could still have been won.</source>
      <translation>{stopped}, kodwa umdlalo ubusengawinwa.</translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s), which is par: no win is shorter.</source>
      <translation>
        <numerusform>Uwine ngomnyakazo ongu-%Ln, okuyisibonelo: akukho ukuwina okufushane kunalokho.</numerusform>
        <numerusform>Uwine ngeminyakazo engu-%Ln, okuyisibonelo: akukho ukuwina okufushane kunalokho.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s), par {par}.</source>
      <translation>
        <numerusform>Uwine ngomnyakazo ongu-%Ln, isibonelo {par}.</numerusform>
        <numerusform>Uwine ngeminyakazo engu-%Ln, isibonelo {par}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You won in %Ln move(s).</source>
      <translation>
        <numerusform>Uwine ngomnyakazo ongu-%Ln.</numerusform>
        <numerusform>Uwine ngeminyakazo engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Well played: there was no turning point.</source>
      <translation>Udlale kahle: akubanga khona iphuzu lenguquko.</translation>
    </message>
    <message>
      <source>You never lost the win.</source>
      <translation>Awuzange ulahle ukuwina.</translation>
    </message>
    <message numerus="yes">
      <source>You never lost the win, but %Ln detour(s) cost {cost} moves.</source>
      <translation>
        <numerusform>Awuzange ulahle ukuwina, kodwa ukuzungeza okungu-%Ln kubize iminyakazo engu-{cost}.</numerusform>
        <numerusform>Awuzange ulahle ukuwina, kodwa ukuzungeza okungu-%Ln kubize iminyakazo engu-{cost}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Before you fill the last cell, see how you will empty one again. If you can’t, dig elsewhere.</source>
      <translation>Ungakagcwalisi iseli lokugcina, bheka ukuthi uzolikhulula kanjani elinye. Uma ungakwazi, vumbulula kwenye indawo.</translation>
    </message>
    <message>
      <source>Keep a cell free</source>
      <translation>Gcina iseli lingenalutho</translation>
    </message>
    <message>
      <source>When cells run short, look first for a move that frees one, even if an ace is in reach.</source>
      <translation>Uma amaseli esembalwa, qala ufune umnyakazo okhulula elilodwa, noma i-ace iseduze.</translation>
    </message>
    <message>
      <source>Keep two cells free</source>
      <translation>Gcina amaseli amabili engenalutho</translation>
    </message>
    <message>
      <source>Before a card takes a cell, count the cells that your next dig will need.</source>
      <translation>Ikhadi lingakathathi iseli, bala amaseli ozowadinga ekuvumbululeni okulandelayo.</translation>
    </message>
    <message>
      <source>Count before you dig</source>
      <translation>Bala ungakavumbululi</translation>
    </message>
    <message>
      <source>Before you build, look up the column. If you will soon need a card there, leave it uncovered.</source>
      <translation>Ungakakhi, bheka uhlu. Uma uzodinga ikhadi elikulo maduze, ungalimbozi.</translation>
    </message>
    <message>
      <source>Don’t bury what you need</source>
      <translation>Ungakumbozi okudingayo</translation>
    </message>
    <message>
      <source>When a column is empty, look at every king. Give it to the one that covers the lowest cards.</source>
      <translation>Uma uhlu lungenalutho, bheka wonke amakhosi. Lunike emboze amakhadi aphansi kakhulu.</translation>
    </message>
    <message>
      <source>Choose your king</source>
      <translation>Khetha inkosi yakho</translation>
    </message>
    <message>
      <source>Before a card goes to a cell, find its neighbours in the suit. A build may save a move.</source>
      <translation>Ikhadi lingakayi eselini, thola omakhelwane balo ohlotsheni. Ukwakha kungonga umnyakazo.</translation>
    </message>
    <message>
      <source>Look for a build first</source>
      <translation>Qala ufune ukwakha</translation>
    </message>
    <message>
      <source>For a harder game, choose a difficulty from the arrow beside New.</source>
      <translation>Ukuze uthole umdlalo onzima, khetha izinga emcibisholweni oseduze kokuthi Omusha.</translation>
    </message>
    <message>
      <source>To come closer to par, open All moves. It marks each one that cost a little.</source>
      <translation>Ukuze usondele esibonelweni, vula Yonke iminyakazo. Ibonisa ebize kancane.</translation>
    </message>
    <message>
      <source>Play the same way</source>
      <translation>Dlala ngendlela efanayo</translation>
    </message>
    <message>
      <source>Try the column with the fewest cards over one that a foundation needs. Undo is free.</source>
      <translation>Zama uhlu olunamakhadi ambalwa phezu kwelidingwa yisisekelo. Ukuhlehlisa kumahhala.</translation>
    </message>
    <message>
      <source>Play on before you give up</source>
      <translation>Qhubeka udlale ungakadeli</translation>
    </message>
    <message>
      <source>Before you dig, compare the columns: which frees most cards for the fewest moves?</source>
      <translation>Ungakavumbululi, qhathanisa izinhlu: yiluphi olukhulula amakhadi amaningi ngeminyakazo embalwa?</translation>
    </message>
    <message>
      <source>Dig where it pays most</source>
      <translation>Vumbulula lapho kukhokha kakhulu</translation>
    </message>
    <message numerus="yes">
      <source>You went back, and won in %Ln.</source>
      <translation>
        <numerusform>Ubuyele emuva, wawina ngo-%Ln.</numerusform>
        <numerusform>Ubuyele emuva, wawina ngo-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Until then it could be won.</source>
      <translation>Kuze kube yileso sikhathi ubuwineka.</translation>
    </message>
    <message>
      <source>You went back, and it could still have been won when you stopped.</source>
      <translation>Ubuyele emuva, futhi ubusawineka ngenkathi uyeka.</translation>
    </message>
    <message>
      <source>{card} to foundation</source>
      <translation>{card} esisekelweni</translation>
    </message>
    <message>
      <source>{card} to a cell</source>
      <translation>{card} eselini</translation>
    </message>
    <message>
      <source>{card} on {top}</source>
      <translation>{card} phezu kuka-{top}</translation>
    </message>
    <message>
      <source>{card} to column {number}</source>
      <translation>{card} ohlwini {number}</translation>
    </message>
    <message>
      <source>Losing by taking the last cell</source>
      <translation>Ukuhlulwa ngokuthatha iseli lokugcina</translation>
    </message>
    <message>
      <source>Losing by taking a cell too many</source>
      <translation>Ukuhlulwa ngokuthatha iseli eleqile</translation>
    </message>
    <message>
      <source>Losing by covering a card</source>
      <translation>Ukuhlulwa ngokumboza ikhadi</translation>
    </message>
    <message>
      <source>Losing by giving a column to the wrong king</source>
      <translation>Ukuhlulwa ngokunika uhlu inkosi engafanele</translation>
    </message>
    <message>
      <source>Moving a run that could have stayed</source>
      <translation>Ukuhambisa uchungechunge obelungahlala</translation>
    </message>
    <message>
      <source>A move that changes nothing</source>
      <translation>Umnyakazo ongashintshi lutho</translation>
    </message>
    <message>
      <source>Moving a card that could have stayed</source>
      <translation>Ukususa ikhadi ebelingahlala</translation>
    </message>
    <message>
      <source>Using a cell when a column would do</source>
      <translation>Ukusebenzisa iseli kanti uhlu belwanele</translation>
    </message>
    <message>
      <source>Moving a card too soon</source>
      <translation>Ukususa ikhadi ngaphambi kwesikhathi</translation>
    </message>
    <message>
      <source>Burying a card that is needed</source>
      <translation>Ukugqiba ikhadi elidingekayo</translation>
    </message>
    <message>
      <source>Filling a cell that is needed</source>
      <translation>Ukugcwalisa iseli elidingekayo</translation>
    </message>
    <message>
      <source>Taking away a card to build on</source>
      <translation>Ukususa ikhadi okwakhelwa kulo</translation>
    </message>
    <message>
      <source>Giving a column to the wrong king</source>
      <translation>Ukunika uhlu uKing ongafanele</translation>
    </message>
    <message>
      <source>Find a move that does not lose the game.</source>
      <translation>Thola umnyakazo ongawulahli umdlalo.</translation>
    </message>
    <message>
      <source>Get {card} to its foundation, without losing the game.</source>
      <translation>Yisa u-{card} esisekelweni, ungawulahli umdlalo.</translation>
    </message>
    <message numerus="yes">
      <source>Win in %Ln more move(s).</source>
      <translation>
        <numerusform>Wina ngomunye umnyakazo ongu-%Ln.</numerusform>
        <numerusform>Wina ngeminye iminyakazo engu-%Ln.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win in %Ln move(s).</source>
      <translation>
        <numerusform>Wina ngomnyakazo ongu-%Ln.</numerusform>
        <numerusform>Wina ngeminyakazo engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Find a move that wastes nothing.</source>
      <translation>Thola umnyakazo ongamoshi lutho.</translation>
    </message>
    <message numerus="yes">
      <source>Play to a column or a foundation %Ln more time(s), and waste no moves on the way.</source>
      <translation>
        <numerusform>Dlalela ohlwini noma esisekelweni izikhathi ezingu-%Ln futhi, ungachithi minyakazo.</numerusform>
        <numerusform>Dlalela ohlwini noma esisekelweni izikhathi ezingu-%Ln futhi, ungachithi minyakazo.</numerusform>
      </translation>
    </message>
    <message>
      <source>That loses the game: {why}</source>
      <translation>Lokho kulahla umdlalo: {why}</translation>
    </message>
    <message numerus="yes">
      <source>That costs %Ln extra move(s).</source>
      <translation>
        <numerusform>Lokho kubiza omunye umnyakazo ongu-%Ln.</numerusform>
        <numerusform>Lokho kubiza eminye iminyakazo engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Turning point {place} of {count}</source>
      <translation>Inguquko {place} kwezingu-{count}</translation>
    </message>
    <message>
      <source>This lost the game: {why}</source>
      <translation>Lokhu kulahle umdlalo: {why}</translation>
    </message>
    <message numerus="yes">
      <source>This move cost %Ln extra move(s).</source>
      <translation>
        <numerusform>Lo mnyakazo ubize omunye ongu-%Ln.</numerusform>
        <numerusform>Lo mnyakazo ubize eminye engu-%Ln.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This move began a detour of %Ln extra move(s).</source>
      <translation>
        <numerusform>Lo mnyakazo uqale indlela ende, yomunye ongu-%Ln.</numerusform>
        <numerusform>Lo mnyakazo uqale indlela ende, yeminye engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Instead, {aim}</source>
      <translation>Esikhundleni salokho, {aim}</translation>
    </message>
    <message>
      <source>The game cannot be won from here.</source>
      <translation>Umdlalo awuwineki kusuka lapha.</translation>
    </message>
    <message>
      <source>It is not proven what this move costs.</source>
      <translation>Akuqinisekisiwe ukuthi lo mnyakazo ubiza kangakanani.</translation>
    </message>
    <message>
      <source>This move loses the game.</source>
      <translation>Lo mnyakazo ulahla umdlalo.</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>uyehlulwa</translation>
    </message>
    <message>
      <source>No move was better.</source>
      <translation>Awukho umnyakazo obungcono.</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>Dlala lokhu kwaba futhi</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>Dlala lapha</translation>
    </message>
    <message numerus="yes">
      <source>{card} reaches its foundation in %Ln move(s), and the game can be won.</source>
      <translation>
        <numerusform>U-{card} ufika esisekelweni ngomnyakazo ongu-%Ln, nomdlalo uyawineka.</numerusform>
        <numerusform>U-{card} ufika esisekelweni ngeminyakazo engu-%Ln, nomdlalo uyawineka.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>After %Ln move(s), the foundations hold {cards}.</source>
      <translation>
        <numerusform>Ngemva komnyakazo ongu-%Ln, izisekelo zinamakhadi angu-{cards}.</numerusform>
        <numerusform>Ngemva kweminyakazo engu-%Ln, izisekelo zinamakhadi angu-{cards}.</numerusform>
      </translation>
    </message>
    <message>
      <source>You did not get that far.</source>
      <translation>Awuzange ufike lapho.</translation>
    </message>
    <message numerus="yes">
      <source>That took you %Ln move(s).</source>
      <translation>
        <numerusform>Lokho kukuthathe umnyakazo ongu-%Ln.</numerusform>
        <numerusform>Lokho kukuthathe iminyakazo engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>In your game you played {move}</source>
      <translation>Emdlalweni wakho udlale u-{move}</translation>
    </message>
    <message>
      <source>The trap was {move}</source>
      <translation>Isicupho bekungu-{move}</translation>
    </message>
    <message>
      <source>You have won the game.</source>
      <translation>Uwuwinile umdlalo.</translation>
    </message>
    <message>
      <source>That keeps the win.</source>
      <translation>Lokho kugcina ukuwina.</translation>
    </message>
    <message>
      <source>{card} is on its foundation, and the game can be won.</source>
      <translation>U-{card} usesisekelweni, nomdlalo uyawineka.</translation>
    </message>
    <message>
      <source>That is quicker.</source>
      <translation>Lokho kuyashesha.</translation>
    </message>
    <message>
      <source>No win is shorter.</source>
      <translation>Akukho ukuwina okufushane kunalokhu.</translation>
    </message>
    <message>
      <source>Your plan worked: first {aim}</source>
      <translation>Isu lakho lisebenzile. Okokuqala: {aim}</translation>
    </message>
    <message numerus="yes">
      <source>After your move, a win would take %Ln more cell(s).</source>
      <translation>
        <numerusform>Ngemva komnyakazo wakho, ukuwina bekuzodinga elinye iseli elingu-%Ln.</numerusform>
        <numerusform>Ngemva komnyakazo wakho, ukuwina bekuzodinga amanye amaseli angu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>To reach {card}, {other} must move. After your move, no play frees enough cells for that.</source>
      <translation>Ukuze ufinyelele ku-{card}, u-{other} kufanele asuke. Ngemva komnyakazo wakho, amaseli awaneli.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln card(s)</source>
      <translation>
        <numerusform>ikhadi elingu-%Ln</numerusform>
        <numerusform>amakhadi angu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>Your move left only the long way round: first {aim}, with extra moves for {cards}.</source>
      <translation>Umnyakazo wakho ushiye indlela ende kuphela: qala ngokuthi {aim}, bese uphinda uhambise {cards}.</translation>
    </message>
    <message>
      <source>Your move left only the long way round, with extra moves for {cards}.</source>
      <translation>Umnyakazo wakho ushiye indlela ende kuphela, lapho uphinda uhambise {cards}.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln cell(s)</source>
      <translation>
        <numerusform>Iseli elingu-%Ln</numerusform>
        <numerusform>Amaseli angu-%Ln</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>with %Ln cell(s)</source>
      <translation>
        <numerusform>ngeseli elingu-%Ln</numerusform>
        <numerusform>ngamaseli angu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>with all the cells</source>
      <translation>ngawo wonke amaseli</translation>
    </message>
    <message numerus="yes">
      <source>Deal {number} needs %Ln cell(s)</source>
      <translation>
        <numerusform>Ukwaba {number} kudinga iseli elingu-%Ln</numerusform>
        <numerusform>Ukwaba {number} kudinga amaseli angu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>With fewer, there is no way to win it.</source>
      <translation>Ngambalwa kunalawo, ayikho indlela yokuwina.</translation>
    </message>
    <message numerus="yes">
      <source>Play with %Ln cell(s)</source>
      <translation>
        <numerusform>Dlala ngeseli elingu-%Ln</numerusform>
        <numerusform>Dlala ngamaseli angu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>Deal {number} cannot be won</source>
      <translation>Ukwaba {number} akuwineki</translation>
    </message>
    <message>
      <source>Every way has been tried. You can still play it, but it will not count.</source>
      <translation>Zonke izindlela zizanyiwe. Usengakudlala, kodwa ngeke kubalwe.</translation>
    </message>
    <message>
      <source>Play it anyway</source>
      <translation>Dlala noma kunjalo</translation>
    </message>
    <message>
      <source>No game is in progress.</source>
      <translation>Awukho umdlalo oqhubekayo.</translation>
    </message>
    <message>
      <source>Every card can go to its foundation now.</source>
      <translation>Wonke amakhadi asengaya ezisekelweni manje.</translation>
    </message>
    <message>
      <source>Finish the game</source>
      <translation>Qeda umdlalo</translation>
    </message>
    <message>
      <source>Same deal again</source>
      <translation>Phinda lokhu kwaba</translation>
    </message>
    <message numerus="yes">
      <source>Try with %Ln cell(s)</source>
      <translation>
        <numerusform>Zama ngeseli elingu-%Ln</numerusform>
        <numerusform>Zama ngamaseli angu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>Point at a card: ▲ marks the card that it goes on, and ▼ the card that goes on it.</source>
      <translation>Khomba ikhadi: u-▲ umaka ikhadi elibekwa kulo, u-▼ umaka elibekwa phezu kwalo.</translation>
    </message>
    <message>
      <source>This counts as giving up: a win from here is not yours, even if you take over.</source>
      <translation>Lokhu kubalwa njengokudela: ukuwina kusuka lapha akusikho okwakho, ngisho noma uqhubeka wena.</translation>
    </message>
    <message numerus="yes">
      <source>It ends your streak of %Ln win(s).</source>
      <translation>
        <numerusform>Kunqamula ukuwina kwakho umdlalo ongu-%Ln ulandelana.</numerusform>
        <numerusform>Kunqamula ukuwina kwakho imidlalo engu-%Ln ilandelana.</numerusform>
      </translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Ngibonise</translation>
    </message>
    <message>
      <source>Show the way to win?</source>
      <translation>Uboniswe indlela yokuwina?</translation>
    </message>
    <message>
      <source>Plan ahead, with every card face up. Every new deal can be won.</source>
      <translation>Hlela kusengaphambili, wonke amakhadi evuliwe. Konke ukwaba okusha kuyawineka.</translation>
    </message>
    <message>
      <source>Take your time: undo is free.</source>
      <translation>Ungajahi: ukuhlehlisa kumahhala.</translation>
    </message>
    <message>
      <source>Wins in a row: {count}</source>
      <translation>Ukuwina ngokulandelana: {count}</translation>
    </message>
    <message>
      <source>Move cards to the foundations automatically</source>
      <translation>Hambisa amakhadi ezisekelweni ngokuzenzakalela</translation>
    </message>
    <message>
      <source>Move several cards at once, through the free cells</source>
      <translation>Hambisa amakhadi amaningi kanyekanye, ngamaseli avulekile</translation>
    </message>
    <message>
      <source>Pointing at a card marks the cards that it fits with</source>
      <translation>Ukukhomba ikhadi kumaka amakhadi ahambisana nalo</translation>
    </message>
    <message>
      <source>Mark the cards that the foundations need next</source>
      <translation>Maka amakhadi alandelayo ezisekelweni</translation>
    </message>
    <message>
      <source>Warn me when the game is lost</source>
      <translation>Ngixwayise uma umdlalo ulahlekile</translation>
    </message>
    <message>
      <source>Show par beside the moves</source>
      <translation>Bonisa isibonelo eduze kweminyakazo</translation>
    </message>
    <message>
      <source>Show the timer</source>
      <translation>Bonisa iwashi</translation>
    </message>
    <message numerus="yes">
      <source>Won in %Ln move(s)</source>
      <translation>
        <numerusform>Uwine ngomnyakazo ongu-%Ln</numerusform>
        <numerusform>Uwine ngeminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>par {count}</source>
      <translation>isibonelo {count}</translation>
    </message>
    <message>
      <source>This game does not count.</source>
      <translation>Lo mdlalo awubalwa.</translation>
    </message>
    <message numerus="yes">
      <source>Solved in %Ln move(s)</source>
      <translation>
        <numerusform>Kuxazululwe ngomnyakazo ongu-%Ln</numerusform>
        <numerusform>Kuxazululwe ngeminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>The review shows where the game turned.</source>
      <translation>Ukuhlaziya kubonisa lapho umdlalo uguquke khona.</translation>
    </message>
    <message>
      <source>Par could not be worked out</source>
      <translation>Isibonelo asitholakalanga</translation>
    </message>
    <message>
      <source>Working out par…</source>
      <translation>Kubalwa isibonelo…</translation>
    </message>
    <message>
      <source>Par is {par}: the fewest moves that win</source>
      <translation>Isibonelo ngu-{par}: iminyakazo embalwa kakhulu ewinayo</translation>
    </message>
    <message>
      <source>Par is {par}: the shortest win found</source>
      <translation>Isibonelo ngu-{par}: ukuwina okufushane okutholakele</translation>
    </message>
    <message>
      <source>Medals are for first tries</source>
      <translation>Izindondo ezomzamo wokuqala</translation>
    </message>
    <message>
      <source>No medal, since you had help</source>
      <translation>Ayikho indondo, ngoba usiziwe</translation>
    </message>
    <message>
      <source>You matched it</source>
      <translation>Ulingene naso</translation>
    </message>
    <message numerus="yes">
      <source>You missed gold by %Ln move(s)</source>
      <translation>
        <numerusform>Igolide likuphunyuke ngomnyakazo ongu-%Ln</numerusform>
        <numerusform>Igolide likuphunyuke ngeminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You missed silver by %Ln move(s)</source>
      <translation>
        <numerusform>Isiliva likuphunyuke ngomnyakazo ongu-%Ln</numerusform>
        <numerusform>Isiliva likuphunyuke ngeminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You missed bronze by %Ln move(s)</source>
      <translation>
        <numerusform>Ithusi likuphunyuke ngomnyakazo ongu-%Ln</numerusform>
        <numerusform>Ithusi likuphunyuke ngeminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>Time {time}</source>
      <translation>Isikhathi {time}</translation>
    </message>
    <message numerus="yes">
      <source>%Ln win(s) in a row</source>
      <translation>
        <numerusform>Ukuwina okungu-%Ln kulandelana</numerusform>
        <numerusform>Ukuwina okungu-%Ln kulandelana</numerusform>
      </translation>
    </message>
    <message>
      <source>Your first win</source>
      <translation>Uwine okokuqala</translation>
    </message>
    <message>
      <source>Your fastest win</source>
      <translation>Irekhodi lesikhathi</translation>
    </message>
    <message>
      <source>Your fewest moves</source>
      <translation>Irekhodi leminyakazo</translation>
    </message>
    <message>
      <source>Best on this deal</source>
      <translation>Okuhle kakhulu kulokhu kwaba</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Imithetho</translation>
    </message>
    <message>
      <source>Build each of the four foundations up in suit, from ace to king, and you win.</source>
      <translation>Yakha isisekelo ngasinye kwezine ngohlobo olulodwa, kusuka ku-Ace kuya kuKing, bese uyawina.</translation>
    </message>
    <message>
      <source>One card moves at a time: the exposed card of a column, or a card in a cell.</source>
      <translation>Kuhamba ikhadi elilodwa ngesikhathi: elingasithekile ohlwini, noma eliseselini.</translation>
    </message>
    <message>
      <source>Columns build down in the same suit. Only a king goes into an empty column.</source>
      <translation>Izinhlu zakhiwa zehla ngohlobo olufanayo. UKing kuphela ongena ohlwini olungenalutho.</translation>
    </message>
    <message>
      <source>Each of the eight cells holds any one card.</source>
      <translation>Iseli ngalinye kwayisishiyagalombili lithatha noma yiliphi ikhadi elilodwa.</translation>
    </message>
    <message>
      <source>Dig for aces and twos first.</source>
      <translation>Mba o-Ace no-2 kuqala.</translation>
    </message>
    <message>
      <source>Keep two cells free before digging.</source>
      <translation>Gcina amaseli amabili evulekile ngaphambi kokumba.</translation>
    </message>
    <message>
      <source>Cards of one suit in order, such as 9♥ 8♥ 7♥, never block each other.</source>
      <translation>Amakhadi ohlobo olulodwa alandelanayo, njengo-9♥ 8♥ 7♥, awavimbani.</translation>
    </message>
    <message>
      <source>Empty a column only when a king is ready.</source>
      <translation>Khipha wonke amakhadi ohlwini kuphela uma uKing eselungile.</translation>
    </message>
    <message>
      <source>With the mouse</source>
      <translation>Ngegundane</translation>
    </message>
    <message>
      <source>Drag a card, or click it. A click tries its foundation first, then a column, then a cell.</source>
      <translation>Hudula ikhadi, noma ulichofoze. Ukuchofoza kuzama isisekelo kuqala, bese uhlu, bese iseli.</translation>
    </message>
    <message>
      <source>Right-click sends a card to a cell. Press a covered card to see all of it.</source>
      <translation>Ukuchofoza kwesokudla kuyisa ikhadi eselini. Cindezela ikhadi elisithekile ukuze ulibone lonke.</translation>
    </message>
    <message>
      <source>Par and medals</source>
      <translation>Isibonelo nezindondo</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win the deal. Moves to the foundations, and moves that you undo, are not counted.</source>
      <translation>Isibonelo yiminyakazo embalwa kakhulu ewina ukwaba. Eya ezisekelweni, naleyo oyihlehlisayo, ayibalwa.</translation>
    </message>
    <message>
      <source>Your first try at a deal can earn a medal, if you have no help. At par {par}, gold takes {gold} moves, silver {silver} and bronze {bronze}.</source>
      <translation>Umzamo wakho wokuqala ungathola indondo, uma ungasizwanga. Uma isibonelo singu-{par}, igolide lidinga iminyakazo engu-{gold}, isiliva engu-{silver}, ithusi engu-{bronze}.</translation>
    </message>
    <message>
      <source>Every new deal can be won. Its difficulty is the fewest cells that win it: Gentle 4, Fiendish 8.</source>
      <translation>Konke ukwaba okusha kuyawineka. Ubunzima bakho amaseli ambalwa kakhulu akuwinayo: kusuka ku-4 kokulula kuya ku-8 kokunzima.</translation>
    </message>
    <message>
      <source>After a win, try the same deal with a cell less.</source>
      <translation>Ngemva kokuwina, zama ukwaba okufanayo unciphise iseli elilodwa.</translation>
    </message>
    <message>
      <source>If you are stuck</source>
      <translation>Uma ubambekile</translation>
    </message>
    <message>
      <source>Undo and Restart cost nothing. All that follows is help, and costs the medal for that deal.</source>
      <translation>Ukuhlehlisa nokuqala kabusha kumahhala. Konke okulandelayo kuwusizo, futhi kulahla indondo yalokho kwaba.</translation>
    </message>
    <message>
      <source>Hint says what to aim for. Ask again to see the move, and once more to play it.</source>
      <translation>“Isu” lisho ongakuhlosa. Buza futhi ukuze ubone umnyakazo, uphinde ukuze uwudlale.</translation>
    </message>
    <message>
      <source>Settings can warn you when the game is lost. You can then go back to where it could be won.</source>
      <translation>Izilungiselelo zingakuxwayisa uma umdlalo ulahlekile. Ungabe usubuyela lapho ubusawineka khona.</translation>
    </message>
    <message>
      <source>Show me plays the game out for you, and counts as giving up.</source>
      <translation>“Ngibonise” ikudlalela umdlalo uphele, futhi kubalwa njengokuyeka.</translation>
    </message>
    <message>
      <source>Review, after a game, shows what each move cost, and lets you try the costly ones again.</source>
      <translation>Ngemva komdlalo, u-“Hlaziya” ubonisa izindleko zomnyakazo ngamunye, futhi ungaphinda uzame ebizayo.</translation>
    </message>
    <message>
      <source>Pick up from a column, or put down on it</source>
      <translation>Thatha ohlwini, noma ubeke kulo</translation>
    </message>
    <message>
      <source>Pick up from a cell, or put down in it</source>
      <translation>Thatha eselini, noma ubeke kulo</translation>
    </message>
    <message>
      <source>Send the card to a free cell</source>
      <translation>Yisa ikhadi eselini elivulekile</translation>
    </message>
    <message>
      <source>Put the card on its foundation</source>
      <translation>Beka ikhadi esisekelweni salo</translation>
    </message>
    <message>
      <source>You win by moving every card to the four foundations. Each takes one suit, ace first.</source>
      <translation>Uwina ngokuyisa wonke amakhadi ezisekelweni ezine. Ngasinye sithatha uhlobo olulodwa, kuqala u-Ace.</translation>
    </message>
    <message>
      <source>Drag the ace of hearts to its foundation, or just click it.</source>
      <translation>Hudulela u-Ace wenhliziyo esisekelweni, noma umchofoze.</translation>
    </message>
    <message>
      <source>A foundation builds up to the king. After this card, the next ones will go there by themselves.</source>
      <translation>Isisekelo sakhiwa size sifike kuKing. Ngemva kwaleli khadi, alandelayo azoziyela wona.</translation>
    </message>
    <message>
      <source>Put the 2 of hearts on its ace.</source>
      <translation>Beka u-2 wenhliziyo phezu kuka-Ace wakhe.</translation>
    </message>
    <message>
      <source>Only a column’s last card can move. Each of the eight cells above holds one card for later.</source>
      <translation>Kuhamba ikhadi lokugcina ohlwini kuphela. Iseli ngalinye kwangu-8 angenhla likugcinela ikhadi elilodwa.</translation>
    </message>
    <message>
      <source>Put the 9 of spades in a free cell, to uncover the ace.</source>
      <translation>Beka u-9 wesipedi eselini elingenalutho, kuvele u-Ace.</translation>
    </message>
    <message>
      <source>A card from a column or a cell also goes on the next higher card of its suit. That saves a cell.</source>
      <translation>Ikhadi lasohlwini noma laseselini libekwa nakwelilandelayo ngobukhulu lohlobo lwalo. Lokho konga iseli.</translation>
    </message>
    <message>
      <source>Put the 6 of diamonds on the 7 of diamonds.</source>
      <translation>Beka u-6 wedayimane ku-7 wedayimane.</translation>
    </message>
    <message>
      <source>That emptied a column. Only a king can go into an empty column.</source>
      <translation>Uhlu selusele lungenalutho. UKing kuphela ongangena ohlwini olungenalutho.</translation>
    </message>
    <message>
      <source>Move the king of spades there.</source>
      <translation>Yisa uKing wesipedi lapho.</translation>
    </message>
    <message>
      <source>Always dig for the aces and twos first. The ace of clubs lies under two cards.</source>
      <translation>Hlala umba o-Ace no-2 kuqala. U-Ace weklabhu ungaphansi kwamakhadi amabili.</translation>
    </message>
    <message>
      <source>Put the 7 of clubs in a free cell.</source>
      <translation>Beka u-7 weklabhu eselini elingenalutho.</translation>
    </message>
    <message>
      <source>If the cells fill up you may get stuck. A column saves a cell, but take care what you bury.</source>
      <translation>Uma amaseli egcwala ungabhajwa. Uhlu longa iseli, kodwa qaphela okumbozayo.</translation>
    </message>
    <message>
      <source>Put the queen of spades on her king, and win.</source>
      <translation>Beka uQueen wesipedi kuKing wakhe, uwine.</translation>
    </message>
    <message>
      <source>You won, in par!</source>
      <translation>Uwinile, njengesibonelo!</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win: {par} here, since moves to the foundations are free. Every new deal can be won. Undo is free. Hint knows the way, but costs the deal’s medal.</source>
      <translation>Isibonelo yiminyakazo embalwa kakhulu ewinayo: lapha ingu-{par}, ngoba eya ezisekelweni ayibalwa. Konke ukwaba okusha kuyawineka. Ukuhlehlisa kumahhala. Isu liyayazi indlela, kodwa lilahla indondo.</translation>
    </message>
    <message>
      <source>New game by difficulty</source>
      <translation>Umdlalo omusha ngezinga</translation>
    </message>
    <message>
      <source>Open board…</source>
      <translation>Vula ibhodi…</translation>
    </message>
    <message>
      <source>Send all that can go to the foundations</source>
      <translation>Yisa ezisekelweni wonke angaya</translation>
    </message>
    <message>
      <source>▲ It goes on the {card}.</source>
      <translation>▲ Libekwa phezu kuka-{card}.</translation>
    </message>
    <message>
      <source>▼ The {card} goes on it.</source>
      <translation>▼ U-{card} ubekwa phezu kwalo.</translation>
    </message>
    <message>
      <source>the {suit} foundation</source>
      <translation>esisekelweni se{suit}</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <translation>eselini {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>ohlwini {number}</translation>
    </message>
    <message>
      <source>That cell is shut in this game.</source>
      <translation>Lelo seli livaliwe kulo mdlalo.</translation>
    </message>
    <message>
      <source>Do that for me from now on</source>
      <translation>Ngenzele lokho kusukela manje</translation>
    </message>
    <message>
      <source>A card on a foundation stays there, unless you undo.</source>
      <translation>Ikhadi elisesisekelweni lihlala khona, ngaphandle uma uhlehlisa.</translation>
    </message>
    <message>
      <source>The {card} is in a cell already.</source>
      <translation>U-{card} useselini kakade.</translation>
    </message>
    <message>
      <source>Nothing takes the {card} yet.</source>
      <translation>U-{card} akakabi nandawo.</translation>
    </message>
    <message>
      <source>A cell holds only one card.</source>
      <translation>Iseli lithatha ikhadi elilodwa kuphela.</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>Wonke amaseli agcwele.</translation>
    </message>
    <message>
      <source>Only a king goes into an empty column.</source>
      <translation>UKing kuphela ongena ohlwini olungenalutho.</translation>
    </message>
    <message>
      <source>The foundation needs the {card} first.</source>
      <translation>Isisekelo sidinga u-{card} kuqala.</translation>
    </message>
    <message>
      <source>That card is covered, and cards move one at a time.</source>
      <translation>Lelo khadi lisithekile, futhi amakhadi ahamba ngalinye.</translation>
    </message>
    <message>
      <source>These cards must move one at a time, through the free cells.</source>
      <translation>La makhadi ahamba ngalinye, ngamaseli avulekile.</translation>
    </message>
    <message numerus="yes">
      <source>Cards move one at a time, so these need %Ln free cell(s).</source>
      <translation>
        <numerusform>Amakhadi ahamba ngalinye, ngakho lawa adinga iseli elivulekile elingu-%Ln.</numerusform>
        <numerusform>Amakhadi ahamba ngalinye, ngakho lawa adinga amaseli avulekile angu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Several cards can only go to another column.</source>
      <translation>Amakhadi amaningi angaya kolunye uhlu kuphela.</translation>
    </message>
    <message>
      <source>A king can start an empty column, but goes on no other card.</source>
      <translation>UKing angaqala uhlu olungenalutho, kodwa akabekwa kwelinye ikhadi.</translation>
    </message>
    <message>
      <source>The {card} goes only on the {parent}.</source>
      <translation>U-{card} ubekwa ku-{parent} kuphela.</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Edlaliwe</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Ukuwina ngokwakho</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Ukuwina kulandelana</translation>
    </message>
    <message>
      <source>Most wins in a row</source>
      <translation>Ukulandelana okude</translation>
    </message>
    <message>
      <source>Fastest first try without help</source>
      <translation>Irekhodi lesikhathi ngaphandle kosizo</translation>
    </message>
    <message>
      <source>Median time of a win</source>
      <translation>Isikhathi esimaphakathi</translation>
    </message>
    <message>
      <source>Medals</source>
      <translation>Izindondo</translation>
    </message>
    <message>
      <source>Your last {games} wins were {latest} over par on average, and the {games} before them {before}.</source>
      <translation>Ukuwina kwakho kwakamuva okungu-{games} kweqe isibonelo ngo-{latest} ngokwesilinganiso, okungu-{games} kwangaphambili ngo-{before}.</translation>
    </message>
    <message numerus="yes">
      <source>It takes %Ln more win(s), on a first try and without help.</source>
      <translation>
        <numerusform>Kudingeka uwine omunye umdlalo ongu-%Ln, ngomzamo wokuqala ngaphandle kosizo.</numerusform>
        <numerusform>Kudingeka uwine eminye imidlalo engu-%Ln, ngomzamo wokuqala ngaphandle kosizo.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your wins have got longer</source>
      <translation>Usuwina ngeminyakazo eminingi</translation>
    </message>
    <message>
      <source>You are getting better</source>
      <translation>Uya ngokuba ngcono</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win, so lower is better. Only first tries won without help count. Each point is a win, and the line the mean of {games}.</source>
      <translation>Isibonelo yiminyakazo embalwa kakhulu ewinayo, ngakho okuphansi kungcono. Kubalwa kuphela imizamo yokuqala ewinwe ngaphandle kosizo. Iphuzu ngalinye ukuwina, umugqa yisilinganiso sokungu-{games}.</translation>
    </message>
    <message>
      <source>Your wins will be shown here.</source>
      <translation>Ukuwina kwakho kuzovela lapha.</translation>
    </message>
    <message>
      <source>Moves over par</source>
      <translation>Iminyakazo eyeqa isibonelo</translation>
    </message>
    <message>
      <source>You won {latest} of your last {games} games, and {before} of the {games} before them.</source>
      <translation>Uwine engu-{latest} emidlalweni yakamuva engu-{games}, nengu-{before} kwengu-{games} yangaphambili.</translation>
    </message>
    <message numerus="yes">
      <source>It takes %Ln more game(s).</source>
      <translation>
        <numerusform>Kudingeka omunye umdlalo ongu-%Ln.</numerusform>
        <numerusform>Kudingeka eminye imidlalo engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>You win more often</source>
      <translation>Usuwina kaningi</translation>
    </message>
    <message>
      <source>You win less often</source>
      <translation>Usuwina kancane</translation>
    </message>
    <message>
      <source>Each point is a game, won or lost, and the line your win rate over {games}.</source>
      <translation>Iphuzu ngalinye umdlalo, umugqa yizinga lokuwina kwengu-{games}.</translation>
    </message>
    <message>
      <source>Your games will be shown here.</source>
      <translation>Imidlalo yakho izovela lapha.</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Iphesenti lokuwina</translation>
    </message>
    <message>
      <source>{won} of {played}</source>
      <translation>{won} kwengu-{played}</translation>
    </message>
    <message>
      <source>Wins by difficulty</source>
      <translation>Ukuwina ngezinga</translation>
    </message>
    <message>
      <source>par at most {count}</source>
      <translation>isibonelo asidluli ku-{count}</translation>
    </message>
    <message>
      <source>par {count} (the fewest that win)</source>
      <translation>isibonelo {count} (embalwa kakhulu ewinayo)</translation>
    </message>
    <message>
      <source>Gentle</source>
      <translation>Lula kakhulu</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Lula</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Phakathi</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Nzima</translation>
    </message>
    <message>
      <source>Fiendish</source>
      <translation>Nzima kakhulu</translation>
    </message>
    <message>
      <source>Any difficulty</source>
      <translation>Noma yibuphi ubunzima</translation>
    </message>
    <message>
      <source>Only one cell is free. It is safer to keep two.</source>
      <translation>Linye kuphela iseli elivulekile. Kuphephile ukugcina amabili.</translation>
    </message>
    <message numerus="yes">
      <source>No card has reached a foundation in %Ln move(s). Hint says what to aim for.</source>
      <translation>
        <numerusform>Alikho ikhadi elifike esisekelweni emnyakazweni ongu-%Ln. “Isu” lisho ongakuhlosa.</numerusform>
        <numerusform>Alikho ikhadi elifike esisekelweni eminyakazweni engu-%Ln. “Isu” lisho ongakuhlosa.</numerusform>
      </translation>
    </message>
    <message>
      <source>Take it back</source>
      <translation>Kuhlehlise</translation>
    </message>
    <message>
      <source>Keep your 8s</source>
      <translation>Gcina o-8 bakho</translation>
    </message>
    <message>
      <source>Play an 8 only when nothing else fits. The ones that you still hold at the clear pay most of all.</source>
      <translation>Dlala u-8 kuphela uma kungekho okunye okungenayo. Osabaphethe uma uqeda bakhokha kakhulu.</translation>
    </message>
    <message>
      <source>Take the richest match</source>
      <translation>Thatha ukufanisa okukhulu</translation>
    </message>
    <message>
      <source>Look first for a card of the same rank as a drop. If you have two, take the one that pays more.</source>
      <translation>Qala ufune ikhadi elinenani elifana nenqwaba. Uma unamabili, thatha elikhokha kakhulu.</translation>
    </message>
    <message>
      <source>Set up the next match</source>
      <translation>Lungiselela ukufanisa</translation>
    </message>
    <message>
      <source>With a pair, play one on the drop that pays most, and the other is a match. Don’t cover a card that you can match.</source>
      <translation>Uma unamabili afanayo, dlala elilodwa lapho kukhokha khona kakhulu, elinye lizofanisa. Ungalimbozi ikhadi ongalifanisa.</translation>
    </message>
    <message>
      <source>Leave a way out</source>
      <translation>Shiya indlela yokuphuma</translation>
    </message>
    <message>
      <source>Don’t cover the only drop that your other cards fit, even with a match. That can cost you an 8.</source>
      <translation>Ungambozi okuwukuphela kwenqwaba angena kuyo amanye amakhadi akho, noma ngokufanisa. Ungalahlekelwa u-8.</translation>
    </message>
    <message>
      <source>Keep suits showing</source>
      <translation>Gcina izinhlobo zibonakala</translation>
    </message>
    <message>
      <source>Keep three different suits on the drops. Save a drop that takes any card until you need it.</source>
      <translation>Gcina izinhlobo ezintathu ezinqwabeni. Yonga inqwaba ethatha noma yiliphi ikhadi uze uyidinge.</translation>
    </message>
    <message>
      <source>{card} on an empty drop</source>
      <translation>{card} enqwabeni engenalutho</translation>
    </message>
    <message>
      <source>You spent an 8, though {move} is a match. A held 8 pays {points} or more at the clear.</source>
      <translation>Usebenzise u-8, kanti u-{move} uyafanisa. U-8 ogciniwe ukhokha okungenani angu-{points} uma uqeda.</translation>
    </message>
    <message>
      <source>You spent an 8, though {move} fits. A held 8 pays {points} or more at the clear.</source>
      <translation>Usebenzise u-8, kanti u-{move} uyangena. U-8 ogciniwe ukhokha okungenani angu-{points} uma uqeda.</translation>
    </message>
    <message>
      <source>You missed a richer match: {move} pays {points}.</source>
      <translation>Uphuthelwe ukufanisa okukhulu: u-{move} ukhokha angu-{points}.</translation>
    </message>
    <message>
      <source>You missed a match: {move} pays {points}.</source>
      <translation>Uphuthelwe ukufanisa: u-{move} ukhokha angu-{points}.</translation>
    </message>
    <message>
      <source>You covered the only drop that your other cards fit, and so put an 8 at risk.</source>
      <translation>Umboze okuwukuphela kwenqwaba angena kuyo amanye amakhadi akho, wabeka u-8 engozini.</translation>
    </message>
    <message>
      <source>You covered the only drop that your other cards fit, and so risked getting stuck.</source>
      <translation>Umboze okuwukuphela kwenqwaba angena kuyo amanye amakhadi akho, wazibeka engozini yokubhajwa.</translation>
    </message>
    <message>
      <source>Your match was not worth that.</source>
      <translation>Ukufanisa kwakho bekungakufanele lokho.</translation>
    </message>
    <message>
      <source>After your move, only an 8 in your hand fitted.</source>
      <translation>Ngemva komnyakazo wakho, bekungena u-8 kuphela.</translation>
    </message>
    <message>
      <source>After your move, nothing in your hand fitted.</source>
      <translation>Ngemva komnyakazo wakho, bekungangeni lutho.</translation>
    </message>
    <message>
      <source>After your move, no drop showed {suit}.</source>
      <translation>Ngemva komnyakazo wakho, ayikho inqwaba ebibonisa {suit}.</translation>
    </message>
    <message>
      <source>Your move covered a drop that took every suit.</source>
      <translation>Umnyakazo wakho umboze inqwaba ebithatha zonke izinhlobo.</translation>
    </message>
    <message>
      <source>You could have set up a richer match.</source>
      <translation>Ubungalungiselela ukufanisa okukhulu.</translation>
    </message>
    <message>
      <source>Your move left no match to follow.</source>
      <translation>Umnyakazo wakho awushiyanga ukufanisa.</translation>
    </message>
    <message>
      <source>{move} sets up a match: {next}.</source>
      <translation>U-{move} ulungiselela ukufanisa: {next}.</translation>
    </message>
    <message>
      <source>{move} sets up {next}, for {points}.</source>
      <translation>U-{move} ulungiselela u-{next}, ngamaphuzu angu-{points}.</translation>
    </message>
    <message>
      <source>{move} still leaves {next}, for {points}.</source>
      <translation>U-{move} usashiya u-{next}, ngamaphuzu angu-{points}.</translation>
    </message>
    <message>
      <source>{move} leaves a place for {card}.</source>
      <translation>U-{move} ushiyela u-{card} indawo.</translation>
    </message>
    <message numerus="yes">
      <source>{move} keeps %Ln suit(s) showing.</source>
      <translation>
        <numerusform>U-{move} ugcina uhlobo olungu-%Ln lubonakala.</numerusform>
        <numerusform>U-{move} ugcina izinhlobo ezingu-%Ln zibonakala.</numerusform>
      </translation>
    </message>
    <message>
      <source>{move} keeps a drop open for every suit.</source>
      <translation>U-{move} ugcina inqwaba ivulekele zonke izinhlobo.</translation>
    </message>
    <message>
      <source>{move} is a match, for {points}.</source>
      <translation>U-{move} uyafanisa, ngamaphuzu angu-{points}.</translation>
    </message>
    <message>
      <source>{move} fits, and keeps your 8s.</source>
      <translation>U-{move} uyangena, ugcina o-8 bakho.</translation>
    </message>
    <message>
      <source>{move} is as good as any move here.</source>
      <translation>{move} kuhle njenganoma yimuphi umnyakazo lapha.</translation>
    </message>
    <message>
      <source>Hand: {cards}</source>
      <translation>Isandla: {cards}</translation>
    </message>
    <message>
      <source>Drop: {card}, a match pays {points}</source>
      <translation>Inqwaba: {card}, ukufanisa kukhokha angu-{points}</translation>
    </message>
    <message>
      <source>Still to come, in any order: {cards}</source>
      <translation>Asazofika, nganoma yikuphi ukulandelana: {cards}</translation>
    </message>
    <message>
      <source>Spending an 8</source>
      <translation>Ukusebenzisa u-8</translation>
    </message>
    <message>
      <source>Missing a match</source>
      <translation>Ukuphuthelwa ukufanisa</translation>
    </message>
    <message>
      <source>Not setting up the next match</source>
      <translation>Ukungalungiseleli ukufanisa</translation>
    </message>
    <message>
      <source>Leaving no way out</source>
      <translation>Ukungashiyi indlela yokuphuma</translation>
    </message>
    <message>
      <source>Covering a suit</source>
      <translation>Ukumboza uhlobo</translation>
    </message>
    <message>
      <source>{habit}: try it now.</source>
      <translation>{habit}: zama manje.</translation>
    </message>
    <message>
      <source>You scored {score}.</source>
      <translation>Uthole angu-{score}.</translation>
    </message>
    <message numerus="yes">
      <source>You cleared %Ln round(s), and held 8s paid you {points}.</source>
      <translation>
        <numerusform>Uqede umzuliswano ongu-%Ln, o-8 bakhokha angu-{points}.</numerusform>
        <numerusform>Uqede imizuliswano engu-%Ln, o-8 bakhokha angu-{points}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You cleared %Ln round(s).</source>
      <translation>
        <numerusform>Uqede umzuliswano ongu-%Ln.</numerusform>
        <numerusform>Uqede imizuliswano engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your matches paid {points}.</source>
      <translation>Ukufanisa kwakho kukhokhe angu-{points}.</translation>
    </message>
    <message>
      <source>You missed no match that mattered.</source>
      <translation>Awuphuthelwanga ukufanisa okubalulekile.</translation>
    </message>
    <message>
      <source>You wasted no 8.</source>
      <translation>Awumoshanga u-8.</translation>
    </message>
    <message>
      <source>Speed and time aside, you scored {points}. A strong simulated player scores {par}.</source>
      <translation>Ngaphandle kwesivinini nesikhathi uthole {points}. Umdlali olingisiwe onamandla uthola {par}.</translation>
    </message>
    <message>
      <source>Your choices gave away about {points}.</source>
      <translation>Ukukhetha kwakho kulahle cishe {points}.</translation>
    </message>
    <message>
      <source>Cards left unplayed cost about {points}.</source>
      <translation>Amakhadi angadlalwanga abize cishe {points}.</translation>
    </message>
    <message>
      <source>Luck gave you about {points}.</source>
      <translation>Inhlanhla ikunike cishe u-{points}.</translation>
    </message>
    <message>
      <source>Bad luck cost about {points}.</source>
      <translation>Ibhadi likulahlekisele cishe ngo-{points}.</translation>
    </message>
    <message>
      <source>Moment {place} of {count}</source>
      <translation>Isikhathi {place} kwezingu-{count}</translation>
    </message>
    <message>
      <source>You kept all five habits</source>
      <translation>Ugcine yonke imikhuba emihlanu</translation>
    </message>
    <message>
      <source>What is left to gain is speed, and fine points.</source>
      <translation>Okusele yisivinini nemininingwane emincane.</translation>
    </message>
    <message>
      <source>But keep moving: the cards left unplayed cost you more than all your choices.</source>
      <translation>Kodwa shesha: amakhadi angadlalwanga akubize ngaphezu kwakho konke okukhethile.</translation>
    </message>
    <message>
      <source>at the Relaxed pace</source>
      <translation>ngejubane elithi Kancane</translation>
    </message>
    <message>
      <source>at the standard pace</source>
      <translation>ngejubane elivamile</translation>
    </message>
    <message numerus="yes">
      <source>%Ln second(s) left</source>
      <translation>
        <numerusform>Kusele umzuzwana ongu-%Ln</numerusform>
        <numerusform>Kusele imizuzwana engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>Only an 8 fits</source>
      <translation>Kungena u-8 kuphela</translation>
    </message>
    <message>
      <source>Practise with no clock</source>
      <translation>Zijwayeze ngaphandle kwewashi</translation>
    </message>
    <message>
      <source>You gave up with {score} points.</source>
      <translation>Udele unamaphuzu angu-{score}.</translation>
    </message>
    <message>
      <source>Drew {card}</source>
      <translation>Udonse u-{card}</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Fanisa</translation>
    </message>
    <message>
      <source>Start round 2</source>
      <translation>Qala umzuliswano 2</translation>
    </message>
    <message>
      <source>Start the bonus round</source>
      <translation>Qala owebhonasi</translation>
    </message>
    <message>
      <source>Play for points</source>
      <translation>Dlalela amaphuzu</translation>
    </message>
    <message>
      <source>Practise again</source>
      <translation>Zijwayeze futhi</translation>
    </message>
    <message>
      <source>Try the standard pace</source>
      <translation>Zama ijubane elivamile</translation>
    </message>
    <message>
      <source>You cleared with a minute to spare.</source>
      <translation>Uqede kusasele umzuzu.</translation>
    </message>
    <message>
      <source>Goal reached!</source>
      <translation>Ufinyelele umgomo!</translation>
    </message>
    <message>
      <source>Bonus round!</source>
      <translation>Ibhonasi!</translation>
    </message>
    <message>
      <source>A new best!</source>
      <translation>Irekhodi elisha!</translation>
    </message>
    <message>
      <source>Your next game will be at the Relaxed pace.</source>
      <translation>Umdlalo wakho olandelayo uzohamba kancane.</translation>
    </message>
    <message>
      <source>Short of time? The Relaxed pace gives you 3 minutes instead of 2.</source>
      <translation>Ushoda ngesikhathi? Elithi Kancane likunika imizuzu emi-3 esikhundleni semi-2.</translation>
    </message>
    <message>
      <source>Use it from the next game</source>
      <translation>Lisebenzise kolandelayo</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <translation>Kancane</translation>
    </message>
    <message>
      <source>A race against the clock. Play by suit or rank, fast.</source>
      <translation>Umjaho newashi. Dlala ngohlobo noma ngenani, ngokushesha.</translation>
    </message>
    <message>
      <source>Play cards from your hand on the three drops. A card must have the suit or the rank of the top one.</source>
      <translation>Beka amakhadi esandla sakho ezinqwabeni ezintathu. Ikhadi kumele libe nohlobo noma inani leliphezulu.</translation>
    </message>
    <message>
      <source>An 8 goes on anything. Any card goes on an 8, or on an empty drop.</source>
      <translation>U-8 ubekwa kunoma yini. Noma yiliphi ikhadi libekwa ku-8, noma enqwabeni engenalutho.</translation>
    </message>
    <message>
      <source>Clear the round by playing every card that is not an 8 before the 30 dots run out.</source>
      <translation>Qeda umzuliswano ngokudlala wonke amakhadi angebona o-8 ngaphambi kokuphela kwamachashazi angu-30.</translation>
    </message>
    <message>
      <source>If nothing in your hand fits, it is exchanged at a cost of {seconds} seconds. If nothing in the stock fits either, the round ends.</source>
      <translation>Uma lingekho ikhadi elingenayo esandleni, siyashintshwa, ulahlekelwe imizuzwana engu-{seconds}. Uma lingekho nasesitokweni, umzuliswano uyaphela.</translation>
    </message>
    <message>
      <source>A play that is refused is a miss. From the third in a row, your hand rests, longer each time.</source>
      <translation>Umnyakazo owenqatshwayo uwukugeja. Kusukela kowesithathu ngokulandelana, isandla sakho siyaphumula, isikhathi eside njalo.</translation>
    </message>
    <message>
      <source>A game is two rounds. With {points} points you earn a third, the bonus round.</source>
      <translation>Umdlalo uyimizuliswano emibili. Ngamaphuzu angu-{points} uthola owesithathu, owebhonasi.</translation>
    </message>
    <message>
      <source>At the Relaxed pace a round is 3 minutes instead of 2. It has its own list of best scores.</source>
      <translation>Ngejubane elithi Kancane umzuliswano uyimizuzu emi-3 esikhundleni semi-2. Linohlu lwalo lwamaphuzu aphezulu.</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Amaphuzu</translation>
    </message>
    <message>
      <source>Clearing pays {clear}, and {dot} for each dot left.</source>
      <translation>Ukuqeda kukhokha angu-{clear}, nangu-{dot} ngechashazi ngalinye elisele.</translation>
    </message>
    <message>
      <source>One to four 8s in hand when you clear pay {points}.</source>
      <translation>O-8 abasesandleni lapho uqeda, koyedwa kuya kwabane, bakhokha angu-{points}.</translation>
    </message>
    <message>
      <source>Medals and the review</source>
      <translation>Izindondo nokuhlaziya</translation>
    </message>
    <message>
      <source>On a first try without help, {bronze} points earn bronze, {silver} silver and {gold} gold.</source>
      <translation>Emzameni wokuqala ngaphandle kosizo, amaphuzu angu-{bronze} athola ithusi, angu-{silver} isiliva, angu-{gold} igolide.</translation>
    </message>
    <message>
      <source>The review shows the habits that you broke, where that cost most.</source>
      <translation>Ukuhlaziya kubonisa imikhuba oyephulile, lapho kubize kakhulu khona.</translation>
    </message>
    <message>
      <source>Par is what a strong simulated player scores on your cards, seeing only what you see.</source>
      <translation>Isibonelo yilokho okutholwa umdlali olingisiwe onamandla ngamakhadi akho, ebona lokho okubonayo kuphela.</translation>
    </message>
    <message>
      <source>A click plays a match, or a card that only one drop takes. Otherwise click the drop too, or drag.</source>
      <translation>Ukuchofoza kudlala ukufanisa, noma ikhadi elingena enqwabeni eyodwa. Uma kungenjalo chofoza nenqwaba, noma uhudule.</translation>
    </message>
    <message>
      <source>Practice has no clock, and has undo and hints. It stays out of your scores.</source>
      <translation>Ukuzijwayeza akunawashi, futhi ungahlehlisa uthole namasu. Akubalwa emaphuzwini akho.</translation>
    </message>
    <message>
      <source>Pick a card</source>
      <translation>Khetha ikhadi</translation>
    </message>
    <message>
      <source>Play it on the left, middle or right drop</source>
      <translation>Libeke enqwabeni yesobunxele, ephakathi noma yesokudla</translation>
    </message>
    <message>
      <source>Both cards fit. Play 5♦ on 9♦, and keep 8♣.</source>
      <translation>Womabili ayangena. Dlala u-5♦ ku-9♦, ugcine u-8♣.</translation>
    </message>
    <message>
      <source>6♥ fits, but Q♣ on Q♠ is a match.</source>
      <translation>U-6♥ uyangena, kodwa u-Q♣ ku-Q♠ uyafanisa.</translation>
    </message>
    <message>
      <source>Play 6♥ on 9♥. Then 6♣ is a match.</source>
      <translation>Dlala u-6♥ ku-9♥. U-6♣ uzobe esefanisa.</translation>
    </message>
    <message>
      <source>9♠ matches either 9. On 9♣, it leaves a place for 2♥.</source>
      <translation>U-9♠ ufanisa nabo bobabili o-9. Ku-9♣ ushiyela u-2♥ indawo.</translation>
    </message>
    <message>
      <source>5♦ matches either 5. On 5♣, it leaves three suits showing.</source>
      <translation>U-5♦ ufanisa nabo bobabili o-5. Ku-5♣ ushiya izinhlobo ezintathu zibonakala.</translation>
    </message>
    <message>
      <source>Play from your hand onto the three piles above it, the drops. An empty drop takes any card.</source>
      <translation>Dlala amakhadi asesandleni ezinqwabeni ezintathu ezingenhla. Inqwaba engenalutho ithatha noma yiliphi ikhadi.</translation>
    </message>
    <message>
      <source>Drag the jack of diamonds to the middle drop, or just click it.</source>
      <translation>Hudulela uJack wedayimane enqwabeni ephakathi, noma umchofoze.</translation>
    </message>
    <message>
      <source>Your hand fills up again. A card fits a drop whose top card has the same suit.</source>
      <translation>Isandla sakho siyagcwala futhi. Ikhadi lingena enqwabeni enekhadi eliphezulu lohlobo olufanayo.</translation>
    </message>
    <message>
      <source>Put the 4 of hearts on the 9 of hearts.</source>
      <translation>Beka u-4 wenhliziyo ku-9 wenhliziyo.</translation>
    </message>
    <message>
      <source>The ring on the stock runs down after each play. The sooner you play, the more it pays: up to {points} a card.</source>
      <translation>Indilinga iyaphela ngemva kwekhadi ngalinye. Uma ushesha ikhokha kakhulu: afika ku-{points} ngekhadi.</translation>
    </message>
    <message>
      <source>Put the 7 of diamonds on the jack of diamonds.</source>
      <translation>Beka u-7 wedayimane kuJack wedayimane.</translation>
    </message>
    <message>
      <source>The dots at the top are the round’s time. Here they wait for you. Each one that is left at the end pays {points}.</source>
      <translation>Amachashazi aphezulu yisikhathi somzuliswano. Lapha ayakulinda. Elisele ekugcineni likhokha angu-{points}.</translation>
    </message>
    <message>
      <source>Put the 3 of spades on the king of spades.</source>
      <translation>Beka u-3 wesipedi kuKing wesipedi.</translation>
    </message>
    <message>
      <source>The same rank fits too. That is a match, and it pays the bonus shown over the drop.</source>
      <translation>Nenani elifanayo liyangena. Lokho ukufanisa, futhi kukhokha ibhonasi ebhalwe ngenhla kwenqwaba.</translation>
    </message>
    <message>
      <source>Put the 4 of clubs on the 4 of hearts, for {points}.</source>
      <translation>Beka u-4 weklabhu ku-4 wenhliziyo, uthole angu-{points}.</translation>
    </message>
    <message>
      <source>Each match raises that drop’s bonus. This card fits two drops, and only one pays.</source>
      <translation>Ukufanisa ngakunye kukhuphula ibhonasi yenqwaba. Leli khadi lingena kwezimbili, kodwa yinye ekhokhayo.</translation>
    </message>
    <message>
      <source>Click the 4 of diamonds: a click takes the match, for {points}.</source>
      <translation>Chofoza u-4 wedayimane: uzofanisa, uthole angu-{points}.</translation>
    </message>
    <message>
      <source>No drop shows hearts, so neither heart fits. With no 8 the round would be stuck, and end here. An 8 goes on anything.</source>
      <translation>Ayikho inqwaba ebonisa inhliziyo. Ngaphandle kuka-8 umzuliswano ubuzobhajwa, uphele lapha. U-8 ubekwa kunoma yini.</translation>
    </message>
    <message>
      <source>Put an 8 on any drop.</source>
      <translation>Beka u-8 kunoma iyiphi inqwaba.</translation>
    </message>
    <message>
      <source>Any card goes on an 8.</source>
      <translation>Noma yiliphi ikhadi libekwa ku-8.</translation>
    </message>
    <message>
      <source>Put the 6 of hearts on the 8.</source>
      <translation>Beka u-6 wenhliziyo ku-8.</translation>
    </message>
    <message>
      <source>Playing every card but the 8s clears the round. The 8s that you still hold then pay most of all: {points} for these two.</source>
      <translation>Uqeda umzuliswano ngokudlala wonke amakhadi angebona o-8. O-8 osabaphethe bakhokha kakhulu: angu-{points} ngalaba ababili.</translation>
    </message>
    <message>
      <source>Keep your 8s. Put the 2 of hearts on the 6 of hearts.</source>
      <translation>Gcina o-8 bakho. Beka u-2 wenhliziyo ku-6 wenhliziyo.</translation>
    </message>
    <message>
      <source>Cleared!</source>
      <translation>Uqedile!</translation>
    </message>
    <message>
      <source>Your plays and the dots earned {plays}, the clear {clear}, and the two 8s that you kept {eights}. All four would pay {most}, so keep them when you can. A real round has the whole deck, and its clock does not wait.</source>
      <translation>Amakhadi namachashazi azuze angu-{plays}, ukuqeda angu-{clear}, o-8 ababili obagcinile angu-{eights}. Bobane bebezokhokha angu-{most}, ngakho bagcine uma ukwazi. Umzuliswano wangempela unawo wonke amakhadi, newashi alilindi.</translation>
    </message>
    <message>
      <source>New practice game</source>
      <translation>Umdlalo omusha wokuzijwayeza</translation>
    </message>
    <message>
      <source>Point out broken habits in practice</source>
      <translation>Khomba imikhuba ephuliwe ekuzijwayezeni</translation>
    </message>
    <message>
      <source>Play your cards on the drops, by suit or rank, before time runs out.</source>
      <translation>Beka amakhadi akho ezinqwabeni, ngohlobo noma ngenani, singakapheli isikhathi.</translation>
    </message>
    <message>
      <source>An 8 goes on anything, but hold it if you can: when all your other cards are played, one 8 pays {one} and four pay {four}.</source>
      <translation>U-8 ubekwa kunoma yini, kodwa mgcine uma ungakwazi: uma wonke amanye amakhadi esedlaliwe, oyedwa ukhokha angu-{one}, abane angu-{four}.</translation>
    </message>
    <message>
      <source>Relaxed: 3 minutes</source>
      <translation>Kancane: imizuzu emi-3</translation>
    </message>
    <message>
      <source>Standard: 2 minutes</source>
      <translation>Okuvamile: imizuzu emi-2</translation>
    </message>
    <message>
      <source>Your {points} points earn a third round</source>
      <translation>Angu-{points} akho aletha umzuliswano wesithathu</translation>
    </message>
    <message>
      <source>The bonus round is already yours</source>
      <translation>Umzuliswano webhonasi usungowakho</translation>
    </message>
    <message>
      <source>{points} more in round 2 earns the bonus round</source>
      <translation>Owebhonasi udinga amanye angu-{points}</translation>
    </message>
    <message>
      <source>Practice does not count.</source>
      <translation>Ukuzijwayeza akubalwa.</translation>
    </message>
    <message>
      <source>Medals and records are for a first try without help.</source>
      <translation>Izindondo namarekhodi okomzamo wokuqala ngaphandle kosizo.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln round(s) cleared</source>
      <translation>
        <numerusform>Uqede umzuliswano ongu-%Ln</numerusform>
        <numerusform>Uqede imizuliswano engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>{rounds}, from:</source>
      <translation>{rounds}, ngalokhu:</translation>
    </message>
    <message>
      <source>Goal met: {goal}</source>
      <translation>Kufeziwe: {goal}</translation>
    </message>
    <message>
      <source>Your best yet</source>
      <translation>Okuhle kakhulu kwakho</translation>
    </message>
    <message>
      <source>No. {place} of your scores</source>
      <translation>Indawo {place} emaphuzwini akho</translation>
    </message>
    <message>
      <source>One more 8 held would have made it {medal}.</source>
      <translation>Ukube ugcine omunye u-8, ubuzothola {medal}.</translation>
    </message>
    <message>
      <source>{points} short of {medal}</source>
      <translation>Kushoda angu-{points} ukuthola {medal}</translation>
    </message>
    <message numerus="yes">
      <source>No drop takes your last %Ln card(s).</source>
      <translation>
        <numerusform>Ayikho inqwaba ethatha ikhadi elingu-%Ln elisele.</numerusform>
        <numerusform>Ayikho inqwaba ethatha amakhadi angu-%Ln asele.</numerusform>
      </translation>
    </message>
    <message>
      <source>No card fitted, and there was no time for a new hand.</source>
      <translation>Alikho ikhadi elingenile, nesikhathi samakhadi amasha besingekho.</translation>
    </message>
    <message numerus="yes">
      <source>Time ran out %Ln card(s) short of a clear.</source>
      <translation>
        <numerusform>Isikhathi siphele kusele ikhadi elingu-%Ln ukuze uqede.</numerusform>
        <numerusform>Isikhathi siphele kusele amakhadi angu-%Ln ukuze uqede.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>Ijubane</translation>
    </message>
    <message>
      <source>Relaxed pace</source>
      <translation>Ijubane elithi Kancane</translation>
    </message>
    <message>
      <source>Standard pace</source>
      <translation>Ijubane elivamile</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Amaphuzu aphezulu</translation>
    </message>
    <message>
      <source>Rounds cleared</source>
      <translation>Imizuliswano eqediwe</translation>
    </message>
    <message>
      <source>Bonus rounds reached</source>
      <translation>Imizuliswano yebhonasi</translation>
    </message>
    <message>
      <source>Ten best scores</source>
      <translation>Ayishumi aphezulu</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Imigomo</translation>
    </message>
    <message>
      <source>Your last {games} first tries scored {latest} on average, and the {games} before them {before}.</source>
      <translation>Imizamo yokuqala yakamuva engu-{games} ithole angu-{latest} ngokwesilinganiso, engu-{games} yangaphambili angu-{before}.</translation>
    </message>
    <message>
      <source>Your scores have fallen</source>
      <translation>Amaphuzu akho ehlile</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Amaphuzu</translation>
    </message>
    <message>
      <source>Your last {games} first tries had a mean quality of {latest}, and the {games} before them {before}.</source>
      <translation>Imizamo yokuqala yakamuva engu-{games} ibe nezinga elingu-{latest} ngokwesilinganiso, engu-{games} yangaphambili elingu-{before}.</translation>
    </message>
    <message>
      <source>You give away fewer points</source>
      <translation>Usulahla amaphuzu ambalwa</translation>
    </message>
    <message>
      <source>You give away more points</source>
      <translation>Usulahla amaphuzu amaningi</translation>
    </message>
    <message>
      <source>Quality of your play</source>
      <translation>Izinga lokudlala kwakho</translation>
    </message>
    <message numerus="yes">
      <source>Finish %Ln more new deal(s) to see a trend.</source>
      <translation>
        <numerusform>Qeda omunye umdlalo omusha ongu-%Ln ukuze ubone inqubekela phambili.</numerusform>
        <numerusform>Qeda eminye imidlalo emisha engu-%Ln ukuze ubone inqubekela phambili.</numerusform>
      </translation>
    </message>
    <message>
      <source>Each point is a first try, and the line the mean of {games}.</source>
      <translation>Iphuzu ngalinye umzamo wokuqala, umugqa yisilinganiso sengu-{games}.</translation>
    </message>
    <message>
      <source>Where the points came from</source>
      <translation>Lapho amaphuzu evela khona</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Usuku</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Ukwaba</translation>
    </message>
    <message>
      <source>Practice: no clock</source>
      <translation>Ukuzijwayeza: alikho iwashi</translation>
    </message>
    <message>
      <source>Press 1 to 5 for the card, then J, K or L for the drop.</source>
      <translation>Cindezela u-1 kuya ku-5 ukhethe ikhadi, bese u-J, K noma L inqwaba.</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Isivinini</translation>
    </message>
    <message>
      <source>the stock</source>
      <translation>esitokweni</translation>
    </message>
    <message>
      <source>the left drop</source>
      <translation>enqwabeni yesobunxele</translation>
    </message>
    <message>
      <source>the middle drop</source>
      <translation>enqwabeni ephakathi</translation>
    </message>
    <message>
      <source>the right drop</source>
      <translation>enqwabeni yesokudla</translation>
    </message>
    <message>
      <source>hand card {number}</source>
      <translation>esandleni, ikhadi {number}</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <translation>Umzuliswano uphelile.</translation>
    </message>
    <message>
      <source>Play a card from your hand onto a drop.</source>
      <translation>Beka ikhadi elisesandleni enqwabeni.</translation>
    </message>
    <message>
      <source>The {card} has neither the suit nor the rank of the {top}.</source>
      <translation>U-{card} akafani no-{top} ngohlobo noma ngenani.</translation>
    </message>
    <message>
      <source>The {card} fits no drop by suit or rank.</source>
      <translation>U-{card} akafani nanqwaba ngohlobo noma ngenani.</translation>
    </message>
    <message>
      <source>beaten</source>
      <translation>kwehluliwe</translation>
    </message>
    <message>
      <source>+ bonus round</source>
      <translation>+ owebhonasi</translation>
    </message>
    <message>
      <source>Next: {medal}</source>
      <translation>→ {medal}</translation>
    </message>
    <message>
      <source>earned</source>
      <translation>uzuziwe</translation>
    </message>
    <message>
      <source>Bonus round at</source>
      <translation>Ibhonasi ku</translation>
    </message>
    <message>
      <source>{score} points</source>
      <translation>Amaphuzu angu-{score}</translation>
    </message>
    <message>
      <source>Bonus round</source>
      <translation>Owebhonasi</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Umzuliswano {number}</translation>
    </message>
    <message>
      <source>{count} in the stock</source>
      <translation>{count} esitokweni</translation>
    </message>
    <message>
      <source>Takes any card</source>
      <translation>Ithatha wonke</translation>
    </message>
    <message>
      <source>{rank} on {rank}</source>
      <translation>{rank}={rank}</translation>
    </message>
    <message>
      <source>8s pay if you clear</source>
      <translation>O-8 uma uqeda</translation>
    </message>
    <message>
      <source>Clear a round holding an 8</source>
      <translation>Qeda umzuliswano ugcine u-8</translation>
    </message>
    <message>
      <source>Hold two 8s</source>
      <translation>Gcina o-8 ababili</translation>
    </message>
    <message>
      <source>Hold three 8s</source>
      <translation>Gcina o-8 abathathu</translation>
    </message>
    <message>
      <source>Hold all four 8s</source>
      <translation>Gcina o-8 bobane</translation>
    </message>
    <message>
      <source>Clear a round</source>
      <translation>Qeda umzuliswano</translation>
    </message>
    <message>
      <source>Clear a round at the standard pace</source>
      <translation>Qeda umzuliswano ngejubane elivamile</translation>
    </message>
    <message>
      <source>Match twice in a row on one drop</source>
      <translation>Fanisa kabili kulandelana enqwabeni eyodwa</translation>
    </message>
    <message>
      <source>Earn {points} from matches in a round</source>
      <translation>Zuza angu-{points} ngokufanisa emzuliswaneni</translation>
    </message>
    <message>
      <source>Earn the bonus round, with {points} points</source>
      <translation>Zuza owebhonasi, ngamaphuzu angu-{points}</translation>
    </message>
    <message>
      <source>Next goal: {goal}
Tip: {habit}</source>
      <translation>Umgomo: {goal}
{habit}</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Ukufanisa</translation>
    </message>
    <message>
      <source>Clearing</source>
      <translation>Ukuqeda</translation>
    </message>
    <message>
      <source>Time left</source>
      <translation>Isikhathi esisele</translation>
    </message>
    <message>
      <source>8s held</source>
      <translation>O-8 abagciniwe</translation>
    </message>
    <message>
      <source>Play before the ring runs out, for up to {points} more a card.</source>
      <translation>Dlala ingakapheli indilinga, uthole afika ku-{points} ngekhadi.</translation>
    </message>
    <message>
      <source>A dot is {seconds} seconds. Each one left when you clear pays {points}.</source>
      <translation>Ichashazi liyimizuzwana engu-{seconds}. Elisele uma uqeda likhokha angu-{points}.</translation>
    </message>
    <message>
      <source>A match is a card of the same rank. It pays the drop’s bonus, and raises it by {step}.</source>
      <translation>Ukufanisa ukubeka ikhadi lenani elifanayo. Kukhokha ibhonasi yenqwaba, kuyikhuphule ngo-{step}.</translation>
    </message>
    <message>
      <source>Hold your 8s until the round is cleared: one pays {one}, and four pay {four}.</source>
      <translation>Gcina o-8 bakho uze uqede umzuliswano: oyedwa ukhokha angu-{one}, abane angu-{four}.</translation>
    </message>
    <message>
      <source>Each card played scores {points}.</source>
      <translation>Ikhadi ngalinye elidlaliwe lithola angu-{points}.</translation>
    </message>
    <message>
      <source>Playing every card that is not an 8 clears the round, and pays {points}.</source>
      <translation>Ukudlala wonke amakhadi angebona o-8 kuqeda umzuliswano, kukhokhe angu-{points}.</translation>
    </message>
    <message>
      <source>Quality is 100, less one for each 1,000 points that a round gave away, by choices and by cards left unplayed.</source>
      <translation>Izinga lingu-100, kususwe u-1 ngamaphuzu ayi-1,000 alahlwe emzuliswaneni, ngokukhetha nangamakhadi angadlalwanga.</translation>
    </message>
    <message>
      <source>You played all four 8s. Each one that you hold to the end pays {points} or more.</source>
      <translation>Udlale bonke o-8 abane. Ngamunye omgcina kuze kuphele ukhokha angu-{points} noma ngaphezulu.</translation>
    </message>
    <message>
      <source>Keep different suits on the drops, and you will need fewer new hands.</source>
      <translation>Gcina izinhlobo ezahlukene ezinqwabeni, ukuze unciphise ukushintsha.</translation>
    </message>
    <message>
      <source>Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.</source>
      <translation>Okhiye bayashesha: u-1 kuya ku-5 ukhetha ikhadi, u-J, K noma L inqwaba.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln miss(es) in a row, so your hand rests for {seconds} s.</source>
      <translation>
        <numerusform>Ugeje ka-%Ln ngokulandelana, ngakho isandla sakho siphumula imizuzwana engu-{seconds}.</numerusform>
        <numerusform>Ugeje ka-%Ln ngokulandelana, ngakho isandla sakho siphumula imizuzwana engu-{seconds}.</numerusform>
      </translation>
    </message>
    <message>
      <source>One more miss, and your hand must rest.</source>
      <translation>Uma ugeja futhi, isandla sakho sizophumula.</translation>
    </message>
    <message>
      <source>Nothing fitted: new hand, −{seconds} s</source>
      <translation>Akungenanga lutho: isandla esisha, −{seconds} s</translation>
    </message>
    <message>
      <source>Nothing fitted: new hand</source>
      <translation>Akungenanga lutho: isandla esisha</translation>
    </message>
    <message>
      <source>Your hand: {cards}</source>
      <translation>Isandla sakho: {cards}</translation>
    </message>
    <message>
      <source>Time is up</source>
      <translation>Isikhathi siphelile</translation>
    </message>
    <message>
      <source>No card fits</source>
      <translation>Alikho ikhadi elingenayo</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>A click builds whenever it can. To put {card} in a cell, right-click it.</source>
      <translation>Ukuchofoza kuyakha uma kukwazi. Ukuze ubeke u-{card} eselini, mchofoze kwesokudla.</translation>
    </message>
    <message>
      <source>Your move was taken back.</source>
      <translation>Umnyakazo wakho uhlehlisiwe.</translation>
    </message>
    <message>
      <source>The coach could not answer. Try again.</source>
      <translation>Umqeqeshi akakwazanga ukuphendula. Zama futhi.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Umdlalo</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Umphumela</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Ubunzima</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Isikhathi</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Iminyakazo</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Isibonelo</translation>
    </message>
    <message>
      <source>later try</source>
      <translation>ukuphinda</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Umlando</translation>
    </message>
    <message numerus="yes">
      <source>%Ln game(s)</source>
      <translation>
        <numerusform>Umdlalo ongu-%Ln</numerusform>
        <numerusform>Imidlalo engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>* With the moves to the foundations</source>
      <translation>* Kubalwa neminyakazo yezisekelo</translation>
    </message>
    <message>
      <source>No game matches.</source>
      <translation>Awukho umdlalo ofanayo.</translation>
    </message>
    <message>
      <source>Finished games are listed here, to review or play again.</source>
      <translation>Imidlalo ephelile ivela lapha, ukuze uyihlaziye noma uphinde uyidlale.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Yonke imidlalo</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Yonke imiphumela</translation>
    </message>
    <message>
      <source>With a medal</source>
      <translation>Enendondo</translation>
    </message>
    <message>
      <source>Dailies only</source>
      <translation>Eyosuku kuphela</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Inombolo yokwaba</translation>
    </message>
    <message>
      <source>That was the whole lesson.</source>
      <translation>Isifundo siphelile.</translation>
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation>Isinyathelo {step} kwezingu-{steps}</translation>
    </message>
    <message>
      <source>Skip the lesson</source>
      <translation>Yeqa isifundo</translation>
    </message>
    <message>
      <source>With keys: the arrows choose a card, and Enter plays it.</source>
      <translation>Ngokhiye: imicibisholo ikhetha ikhadi, u-Enter uyalidlala.</translation>
    </message>
    <message>
      <source>New to {game}?</source>
      <translation>Uyaqala ukudlala i-{game}?</translation>
    </message>
    <message>
      <source>Learn it by playing, in about two minutes. The lesson is always in the Help menu.</source>
      <translation>Funda ngokudlala, cishe ngemizuzu emibili. Isifundo sihlala sikhona kumenyu ethi Usizo.</translation>
    </message>
    <message>
      <source>Start the lesson</source>
      <translation>Qala isifundo</translation>
    </message>
    <message>
      <source>No, just play</source>
      <translation>Cha, ngizodlala nje</translation>
    </message>
    <message>
      <source>That move is allowed, but try this one first. {task}</source>
      <translation>Lowo mnyakazo uvumelekile, kodwa qala ngalo. {task}</translation>
    </message>
    <message>
      <source>Show my move in the game</source>
      <translation>Bonisa umnyakazo wami emdlalweni</translation>
    </message>
    <message>
      <source>Try it again</source>
      <translation>Izame futhi</translation>
    </message>
    <message>
      <source>The clock is stopped and the cards are face down.</source>
      <translation>Iwashi limile futhi amakhadi amboziwe.</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Kumisiwe</translation>
    </message>
    <message>
      <source>The result is on the clipboard.</source>
      <translation>Umphumela ukopishiwe.</translation>
    </message>
    <message>
      <source>Move {count}: {move}</source>
      <translation>Umnyakazo {count}: {move}</translation>
    </message>
    <message>
      <source>{move}, later undone</source>
      <translation>{move}, wahlehliswa kamuva</translation>
    </message>
    <message>
      <source>The end of the round</source>
      <translation>Ukuphela komzuliswano</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>Isiphetho</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Kwenziwe</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>Engcono</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>Eyakho</translation>
    </message>
    <message>
      <source>Your move was {move}.</source>
      <translation>Wena udlale {move}.</translation>
    </message>
    <message>
      <source>Show my table instead</source>
      <translation>Bonisa itafula lami</translation>
    </message>
    <message>
      <source>Show the other table</source>
      <translation>Bonisa elinye itafula</translation>
    </message>
    <message numerus="yes">
      <source>Your table after %Ln move(s)</source>
      <translation>
        <numerusform>Itafula lakho ngemva komnyakazo ongu-%Ln</numerusform>
        <numerusform>Itafula lakho ngemva kweminyakazo engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>The coach could not check this game.</source>
      <translation>Umqeqeshi akakwazanga ukuhlola lo mdlalo.</translation>
    </message>
    <message>
      <source>Checking every move…</source>
      <translation>Kuhlolwa yonke iminyakazo…</translation>
    </message>
    <message>
      <source>Copy or play</source>
      <translation>Kopisha noma udlale</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Thola umnyakazo ongcono</translation>
    </message>
    <message>
      <source>Watch the shortest win from here</source>
      <translation>Buka ukuwina okufushane</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Kopisha iminyakazo</translation>
    </message>
    <message>
      <source>Copy this board</source>
      <translation>Kopisha leli bhodi</translation>
    </message>
    <message>
      <source>The moves are on the clipboard.</source>
      <translation>Iminyakazo ikopishiwe.</translation>
    </message>
    <message>
      <source>Why, and what instead?</source>
      <translation>Kungani, futhi yini engcono?</translation>
    </message>
    <message>
      <source>Watch the better way</source>
      <translation>Buka indlela engcono</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>Kulungisiwe</translation>
    </message>
    <message>
      <source>Move {count}: you played {move}</source>
      <translation>Umnyakazo {count}: udlale u-{move}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>Kuyahlolwa…</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Emuva</translation>
    </message>
    <message>
      <source>All moves</source>
      <translation>Yonke iminyakazo</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Okulandelayo</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Buyela emdlalweni</translation>
    </message>
    <message>
      <source>For the next round</source>
      <translation>Emzuliswaneni olandelayo</translation>
    </message>
    <message>
      <source>For your next game</source>
      <translation>Emdlalweni wakho olandelayo</translation>
    </message>
    <message>
      <source>Under way: {game}</source>
      <translation>Kuyaqhubeka: {game}</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Isifundo</translation>
    </message>
    <message>
      <source>Also under way: {game}</source>
      <translation>Kuqhubeka nalo: {game}</translation>
    </message>
    <message>
      <source>Today’s dailies</source>
      <translation>Izinselele zanamuhla</translation>
    </message>
    <message>
      <source>Other days…</source>
      <translation>Ezinye izinsuku…</translation>
    </message>
    <message numerus="yes">
      <source>%Ln day(s) in a row</source>
      <translation>
        <numerusform>Usuku olungu-%Ln</numerusform>
        <numerusform>Ezingu-%Ln zilandelana</numerusform>
      </translation>
    </message>
    <message>
      <source>No streak yet</source>
      <translation>Akukalandelani</translation>
    </message>
    <message>
      <source>Your data</source>
      <translation>Idatha yakho</translation>
    </message>
    <message>
      <source>Export as CSV…</source>
      <translation>Thekelisa njenge-CSV…</translation>
    </message>
    <message>
      <source>Export as JSON…</source>
      <translation>Thekelisa njenge-JSON…</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Yenza isipele sakho konke…</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Buyisa isipele…</translation>
    </message>
    <message>
      <source>Reset statistics…</source>
      <translation>Sula izibalo…</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>Qhubeka</translation>
    </message>
    <message>
      <source>Today’s five are done.</source>
      <translation>Okuhlanu kwanamuhla kuphelile.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln position(s) to solve. Turning points from your games come back here too.</source>
      <translation>
        <numerusform>Isimo esingu-%Ln ozosixazulula. Namaphutha akho abuya lapha.</numerusform>
        <numerusform>Izimo ezingu-%Ln ozozixazulula. Namaphutha akho abuya lapha.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln mistake(s) of yours to put right</source>
      <translation>
        <numerusform>Iphutha lakho elingu-%Ln okufanele lilungiswe</numerusform>
        <numerusform>Amaphutha akho angu-%Ln okufanele alungiswe</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{mistakes}, and %Ln new position(s).</source>
      <translation>
        <numerusform>{mistakes}, nesimo esisha esingu-%Ln.</numerusform>
        <numerusform>{mistakes}, nezimo ezintsha ezingu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>{solved} of {count} at the first try</source>
      <translation>{solved} kokungu-{count} ngomzamo wokuqala</translation>
    </message>
    <message>
      <source>From your game of {game} on {day}</source>
      <translation>Emdlalweni wakho we-{game} ngo-{day}</translation>
    </message>
    <message>
      <source>One that you missed before</source>
      <translation>Owakuphutha ngaphambili</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} kokungu-{count}</translation>
    </message>
    <message>
      <source>No exercise could be found</source>
      <translation>Asikho isimo esitholakele</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Zama futhi</translation>
    </message>
    <message>
      <source>Finding an exercise…</source>
      <translation>Kufunwa isimo…</translation>
    </message>
    <message>
      <source>Show the next move</source>
      <translation>Bonisa umnyakazo olandelayo</translation>
    </message>
    <message>
      <source>Solved on another try</source>
      <translation>Kuxazululwe ngomunye umzamo</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Kuxazululiwe</translation>
    </message>
    <message>
      <source>It counts as missed, and comes back tomorrow.</source>
      <translation>Kubalwa njengokuphuthiwe, kuzobuya kusasa.</translation>
    </message>
    <message>
      <source>You have learnt this one for good.</source>
      <translation>Leli usulifunde unomphela.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in %Ln day(s).</source>
      <translation>
        <numerusform>Lizobuya ngemva kosuku olungu-%Ln.</numerusform>
        <numerusform>Lizobuya ngemva kwezinsuku ezingu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Five more</source>
      <translation>Okunye okuhlanu</translation>
    </message>
    <message>
      <source>Your level</source>
      <translation>Izinga lakho</translation>
    </message>
    <message>
      <source>At the end of each day that you trained</source>
      <translation>Ekupheleni kosuku ngalunye oziqeqeshe ngalo</translation>
    </message>
    <message>
      <source>The mistakes that you make most</source>
      <translation>Amaphutha owenza kakhulu</translation>
    </message>
    <message>
      <source>None yet. They are found in the games that you finish.</source>
      <translation>Awakabikho. Atholakala emidlalweni oyiqedayo.</translation>
    </message>
    <message>
      <source>Example from {day}</source>
      <translation>Isibonelo sango-{day}</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Vula</translation>
    </message>
    <message numerus="yes">
      <source>From the turning points of your last %Ln game(s)</source>
      <translation>
        <numerusform>Ezinguqukweni zomdlalo wakho wokugcina ongu-%Ln</numerusform>
        <numerusform>Ezinguqukweni zemidlalo yakho yokugcina engu-%Ln</numerusform>
      </translation>
    </message>
    <message>
      <source>Other mistakes</source>
      <translation>Amanye amaphutha</translation>
    </message>
    <message>
      <source>Today’s five</source>
      <translation>Okuhlanu kwanamuhla</translation>
    </message>
    <message>
      <source>Level {number}</source>
      <translation>Izinga {number}</translation>
    </message>
    <message>
      <source>This is the highest level.</source>
      <translation>Leli yizinga eliphezulu kakhulu.</translation>
    </message>
    <message numerus="yes">
      <source>Solve %Ln more for level {level}.</source>
      <translation>
        <numerusform>Xazulula esinye esingu-%Ln ufike ezingeni {level}.</numerusform>
        <numerusform>Xazulula ezinye ezingu-%Ln ufike ezingeni {level}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solve %Ln new one(s) in a row for level {level}.</source>
      <translation>
        <numerusform>Xazulula esisha esingu-%Ln ufike ezingeni {level}.</numerusform>
        <numerusform>Xazulula ezintsha ezingu-%Ln zilandelana ufike ezingeni {level}.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have reached level {level}, where the exercises are longer.</source>
      <translation>Usufike ezingeni {level}, lapho izimo zinde khona.</translation>
    </message>
    <message numerus="yes">
      <source>You fixed %Ln mistake(s) from your games.</source>
      <translation>
        <numerusform>Ulungise iphutha elingu-%Ln lemidlalo yakho.</numerusform>
        <numerusform>Ulungise amaphutha angu-%Ln emidlalo yakho.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln mistake(s) learnt for good.</source>
      <translation>
        <numerusform>Iphutha elingu-%Ln lifundwe unomphela.</numerusform>
        <numerusform>Amaphutha angu-%Ln afundwe unomphela.</numerusform>
      </translation>
    </message>
    <message>
      <source>Back to level {level} for now.</source>
      <translation>Ubuyela ezingeni {level} okwamanje.</translation>
    </message>
    <message numerus="yes">
      <source>Tomorrow has %Ln position(s) to revisit.</source>
      <translation>
        <numerusform>Kusasa kubuya isimo esingu-%Ln.</numerusform>
        <numerusform>Kusasa kubuya izimo ezingu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Mistakes from your games come back here a day later.</source>
      <translation>Amaphutha emidlalo yakho abuya lapha ngosuku olulandelayo.</translation>
    </message>
    <message>
      <source>Your game is still here. The details are in {file}</source>
      <translation>Umdlalo wakho usekhona. Imininingwane iku-{file}</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Kukhona okungahambanga kahle</translation>
    </message>
    <message>
      <source>Its moves cannot be read. Its result still counts, and you can play the deal again.</source>
      <translation>Iminyakazo yawo ayifundeki. Umphumela wawo usabalwa, futhi ungakudlala futhi lokho kwaba.</translation>
    </message>
    <message>
      <source>This game cannot be replayed</source>
      <translation>Lo mdlalo awukwazi ukubukwa futhi</translation>
    </message>
    <message>
      <source>It was played further on another computer, whose saved games have just been merged with these.</source>
      <translation>Uqhutshekiswe kwenye ikhompyutha, imidlalo yayo egciniwe isanda kuhlanganiswa nale.</translation>
    </message>
    <message>
      <source>This game has moved on</source>
      <translation>Lo mdlalo usuqhubekile</translation>
    </message>
    <message>
      <source>“{number}” is cut off, or has run into other figures. Paste the whole result with its line breaks, or ask for the deal’s number.</source>
      <translation>U-“{number}” unqamukile, noma uhlangene nezinye izinombolo. Namathisela wonke umphumela nemigqa yawo, noma ucele inombolo yokwaba.</translation>
    </message>
    <message>
      <source>That result cannot be read</source>
      <translation>Lowo mphumela awufundeki</translation>
    </message>
    <message>
      <source>{game}, deal {number}</source>
      <translation>{game}, ukwaba {number}</translation>
    </message>
    <message>
      <source>{game}, the daily of {day}</source>
      <translation>{game}, owosuku luka-{day}</translation>
    </message>
    <message>
      <source>That day has not begun anywhere yet. Its daily will be waiting when it does.</source>
      <translation>Lolo suku alukaqali ndawo. Inselele yalo izobe ikulindile uma luqala.</translation>
    </message>
    <message>
      <source>Play the same cards as in this result?</source>
      <translation>Udlale amakhadi afanayo nakulo mphumela?</translation>
    </message>
    <message>
      <source>Working on your saved games…</source>
      <translation>Kusetshenzwa ngemidlalo yakho egciniwe…</translation>
    </message>
    <message>
      <source>Your games are being saved again.</source>
      <translation>Imidlalo yakho isiyagcinwa futhi.</translation>
    </message>
    <message>
      <source>They are left untouched in {file}
You can play, but nothing is saved until you upgrade.</source>
      <translation>Ishiywe injalo ku-{file}
Ungadlala, kodwa akukho okugcinwayo uze uthole inguqulo entsha.</translation>
    </message>
    <message>
      <source>Your saved games are from a newer Cardgames</source>
      <translation>Imidlalo yakho egciniwe ivela ku-Cardgames entsha</translation>
    </message>
    <message>
      <source>Your game of {game} was set aside. Everything else is as it was.</source>
      <translation>Umdlalo wakho we-{game} ubekwe eceleni. Konke okunye kusenjengoba bekunjalo.</translation>
    </message>
    <message>
      <source>A saved game cannot be read</source>
      <translation>Umdlalo ogciniwe awufundeki</translation>
    </message>
    <message>
      <source>The damaged file is kept as {file}</source>
      <translation>Ifayela elonakele ligcinwe njengo-{file}</translation>
    </message>
    <message>
      <source>Your saved games were damaged</source>
      <translation>Imidlalo yakho egciniwe yonakele</translation>
    </message>
    <message>
      <source>Your saved games were missing or replaced, and have been written out again.</source>
      <translation>Imidlalo yakho ibingekho noma ishintshiwe, futhi isibhalwe kabusha.</translation>
    </message>
    <message>
      <source>Your saved games were missing or replaced</source>
      <translation>Imidlalo yakho ibingekho noma ishintshiwe</translation>
    </message>
    <message>
      <source>Two copies of your saved games were merged, and one of them had been reset.</source>
      <translation>Amakhophi amabili emidlalo yakho egciniwe ahlanganisiwe, kanti elilodwa belisethwe kabusha.</translation>
    </message>
    <message numerus="yes">
      <source>%Ln finished game(s) had to be left out of your record.</source>
      <translation>
        <numerusform>Umdlalo oqediwe ongu-%Ln ukhishiwe erekhodini lakho.</numerusform>
        <numerusform>Imidlalo eqediwe engu-%Ln ikhishiwe erekhodini lakho.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln answer(s) had to be left out of your training.</source>
      <translation>
        <numerusform>Impendulo engu-%Ln ikhishiwe ekuqeqesheni kwakho.</numerusform>
        <numerusform>Izimpendulo ezingu-%Ln zikhishiwe ekuqeqesheni kwakho.</numerusform>
      </translation>
    </message>
    <message>
      <source>Some games were reset</source>
      <translation>Eminye imidlalo isethwe kabusha</translation>
    </message>
    <message>
      <source>Your training was reset</source>
      <translation>Ukuqeqesha kwakho kusethwe kabusha</translation>
    </message>
    <message numerus="yes">
      <source>Your record has been put together from all that could be read, backups included. It holds %Ln finished game(s).</source>
      <translation>
        <numerusform>Irekhodi lakho lihlanganiswe ngakho konke okufundekile, nezipele. Linomdlalo ophelile ongu-%Ln.</numerusform>
        <numerusform>Irekhodi lakho lihlanganiswe ngakho konke okufundekile, nezipele. Linemidlalo ephelile engu-%Ln.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your games cannot be saved just now</source>
      <translation>Imidlalo yakho ayikwazi ukugcinwa okwamanje</translation>
    </message>
    <message>
      <source>You can go on playing. Everything is saved as soon as that is possible again, if Cardgames is still open.</source>
      <translation>Ungaqhubeka udlale. Konke kuzogcinwa ngokushesha uma sekwenzeka futhi, uma i-Cardgames isavuliwe.</translation>
    </message>
    <message>
      <source>The deck “{name}” cannot be used</source>
      <translation>Amakhadi athi “{name}” awakwazi ukusetshenziswa</translation>
    </message>
    <message>
      <source>You have the Cardgames deck instead.</source>
      <translation>Esikhundleni sawo uthola amakhadi e-Cardgames.</translation>
    </message>
    <message>
      <source>{subject} is missing, or cannot be read.</source>
      <translation>I-{subject} ayikho, noma ayifundeki.</translation>
    </message>
    <message>
      <source>Its {subject} is damaged, or names no SVG file.</source>
      <translation>I-{subject} yawo yonakele, noma ayisho ifayela le-SVG.</translation>
    </message>
    <message>
      <source>A deck cannot be larger than {subject} MiB, unpacked.</source>
      <translation>Amakhadi awakwazi ukudlula u-{subject} MiB, eseqaqiwe.</translation>
    </message>
    <message>
      <source>A deck cannot have more than {subject} parts.</source>
      <translation>Amakhadi awakwazi ukuba nezingxenye ezingaphezu kuka-{subject}.</translation>
    </message>
    <message>
      <source>A deck’s parts cannot be nested more than {subject} deep.</source>
      <translation>Izingxenye zamakhadi azikwazi ukuba namazinga angaphezu kuka-{subject}.</translation>
    </message>
    <message>
      <source>A deck’s pictures cannot have more than {subject} pixels in all.</source>
      <translation>Izithombe zamakhadi azikwazi ukuba namaphikseli angaphezu kuka-{subject} esewonke.</translation>
    </message>
    <message>
      <source>Its SVG file is damaged.</source>
      <translation>Ifayela lawo le-SVG lonakele.</translation>
    </message>
    <message>
      <source>It lacks these pictures: {subject}</source>
      <translation>Ashoda ngalezi zithombe: {subject}</translation>
    </message>
    <message>
      <source>A card takes more than {subject} seconds to draw.</source>
      <translation>Ukudweba ikhadi kuthatha imizuzwana engaphezu kuka-{subject}.</translation>
    </message>
    <message>
      <source>Its SVG file is damaged, or needs too much memory.</source>
      <translation>Ifayela lawo le-SVG lonakele, noma lidinga inkumbulo eningi kakhulu.</translation>
    </message>
    <message>
      <source>Pick up or put down</source>
      <translation>Thatha noma ubeke</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Thumela</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Gxila</translation>
    </message>
    <message>
      <source>D says the cards, and S the score.</source>
      <translation>U-D usho amakhadi, u-S usho amaphuzu.</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Itafula lamakhadi</translation>
    </message>
    <message numerus="yes">
      <source>%Ln card(s) face down</source>
      <translation>
        <numerusform>ikhadi elingu-%Ln elimboziwe</numerusform>
        <numerusform>amakhadi angu-%Ln amboziwe</numerusform>
      </translation>
    </message>
    <message>
      <source>empty</source>
      <translation>akunalutho</translation>
    </message>
    <message>
      <source>on {cards}</source>
      <translation>phezu kuka-{cards}</translation>
    </message>
    <message>
      <source>That key is for no pile.</source>
      <translation>Leyo nkinobho ayinayo inqwaba.</translation>
    </message>
    <message>
      <source>There is no card there to pick up.</source>
      <translation>Alikho ikhadi elingathathwa lapho.</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <translation>u-{card} uya {pile}</translation>
    </message>
    <message>
      <source>sending cards to the foundations</source>
      <translation>ukuyisa amakhadi ezisekelweni</translation>
    </message>
    <message>
      <source>the start of the round</source>
      <translation>ukuqala komzuliswano</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>klabhu</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>dayimane</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>nhliziyo</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>sipedi</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>Ace</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>Jack</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>Queen</translation>
    </message>
    <message>
      <source>king</source>
      <translation>King</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} we{suit}</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Inyanga elandelayo</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Inyanga edlule</translation>
    </message>
    <message>
      <source>Done on {count} of the last seven days</source>
      <translation>Kuqedwe ezinsukwini ezingu-{count} kweziyisikhombisa zokugcina</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Kulungile</translation>
    </message>
    <message>
      <source>Par is the fewest moves that win. Moves to the foundations are not counted.</source>
      <translation>Isibonelo yiminyakazo embalwa kakhulu ewinayo. Iminyakazo eya ezisekelweni ayibalwa.</translation>
    </message>
    <message>
      <source>Counting your games…</source>
      <translation>Kubalwa imidlalo yakho…</translation>
    </message>
    <message>
      <source>Too early to tell</source>
      <translation>Kusesekuseni ukusho</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Alukho ushintsho olucacile</translation>
    </message>
    <message>
      <source>Your record starts with your first game</source>
      <translation>Umlando wakho uqala ngomdlalo wakho wokuqala</translation>
    </message>
    <message>
      <source>Every game you finish is kept here, for good.</source>
      <translation>Yonke imidlalo oyiqedayo igcinwa lapha unomphela.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Isinyathelo phambili</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Isinyathelo emuva</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
      <translation>%1
Ifolda ayitholakalanga.
Hlola ukuthi igama lefolda lilungile.</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
Ifayela alitholakalanga.
Hlola ukuthi igama lefayela lilungile.</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>Ifayela elithi %1 selikhona.
Ufuna ukubhala phezu kwalo?</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>&amp;Khetha</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Susa</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>&amp;Bheka ku:</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>Bheka ku:</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>Ifolda &amp;entsha</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>&amp;Vula</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>&amp;Qamba kabusha</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Gcina</translation>
    </message>
    <message>
      <source>'%1' is write protected.
Do you want to delete it anyway?</source>
      <translation>U-“%1” uvikelwe ekubhalweni.
Ufuna ukumsusa noma kunjalo?</translation>
    </message>
    <message>
      <source>All Files (*)</source>
      <translation>Wonke amafayela (*)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Wonke amafayela (*)</translation>
    </message>
    <message>
      <source>Are you sure you want to delete '%1'?</source>
      <translation>Uqinisekile ukuthi ufuna ukususa u-“%1”?</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Emuva</translation>
    </message>
    <message>
      <source>Change to detail view mode</source>
      <translation>Shintshela ekubukeni imininingwane</translation>
    </message>
    <message>
      <source>Change to list view mode</source>
      <translation>Shintshela ekubukeni uhlu</translation>
    </message>
    <message>
      <source>Could not delete directory.</source>
      <translation>Ifolda ayikwazanga ukususwa.</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>Yakha ifolda entsha</translation>
    </message>
    <message>
      <source>Create a New Folder</source>
      <translation>Yakha ifolda entsha</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Susa</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>Imininingwane</translation>
    </message>
    <message>
      <source>Directories</source>
      <translation>Amafolda</translation>
    </message>
    <message>
      <source>Directory:</source>
      <translation>Ifolda:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>Igama le&amp;fayela:</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Amafayela</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>U&amp;hlobo lwefayela:</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Uhlobo lwefayela:</translation>
    </message>
    <message>
      <source>Find Directory</source>
      <translation>Thola ifolda</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Phambili</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Buyela emuva</translation>
    </message>
    <message>
      <source>Go forward</source>
      <translation>Iya phambili</translation>
    </message>
    <message>
      <source>Go to the parent directory</source>
      <translation>Iya kufolda engaphezulu</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>Uhlu</translation>
    </message>
    <message>
      <source>List of places and bookmarks</source>
      <translation>Uhlu lwezindawo namabhukhimakhi</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>Ifolda entsha</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Vula</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>Ifolda engaphezulu</translation>
    </message>
    <message>
      <source>Recent Places</source>
      <translation>Izindawo zakamuva</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Khipha</translation>
    </message>
    <message>
      <source>Save As</source>
      <translation>Gcina ngokuthi</translation>
    </message>
    <message>
      <source>Show </source>
      <translation>Bonisa: </translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>&amp;Bonisa amafayela afihliwe</translation>
    </message>
    <message>
      <source>Sidebar</source>
      <translation>Ibha eseceleni</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Computer</source>
      <translation>Ikhompyutha</translation>
    </message>
    <message>
      <source>My Computer</source>
      <translation>Ikhompyutha yami</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>Lishintshwe</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Uhlobo</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Igama</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Usayizi</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Uhlobo</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Drive</source>
      <translation>Idrayivu</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Ifayela</translation>
    </message>
    <message>
      <source>File Folder</source>
      <translation>Ifolda yamafayela</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ifolda</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>Isinqamuleli</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Akwaziwa</translation>
    </message>
  </context>
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Cha</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Yebo</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Khansela</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Vala</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Kulungile</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Vula</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Gcina</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopisha</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Namathisela</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Phinda</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Hlehlisa</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>&amp;Sika</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Susa</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Khetha konke</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopisha</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Namathisela</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Phinda</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Hlehlisa</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>&amp;Sika</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Susa</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Khetha konke</translation>
    </message>
    <message>
      <source>Copy &amp;Link Location</source>
      <translation>Kopisha ikheli le&amp;linki</translation>
    </message>
  </context>
</TS>
