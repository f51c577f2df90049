package i18n

// A hint's steps.
var (
	HintArea    = Text{"Look in the marked square", "Schau im markierten Quadrat", "Titta i den markerade rutan"}
	AreaFromTo  = Text{"From %s to %s", "Von %s bis %s", "Från %s till %s"}
	ShowIdea    = Text{"Idea", "Idee", "Idé"}
	ShowTheMove = Text{"Move", "Zug", "Drag"}
)

// The idea behind a hint, which does not name the move.
var (
	IdeaFive           = Text{"You can make five!", "Du kannst fünf machen!", "Du kan göra fem i rad!"}
	IdeaWins           = Text{"You can win in %d moves!", "Du kannst in %d Zügen gewinnen!", "Du kan vinna på %d drag!"}
	IdeaForcesFoul     = Text{"Aim your fours at a forbidden point!", "Ziel mit deinen Vieren auf einen verbotenen Punkt!", "Sikta med dina fyror på en förbjuden punkt!"}
	IdeaStopsFive      = Text{"Stop the five!", "Verhindere die Fünf!", "Stoppa fem i rad!"}
	IdeaTooLate        = Text{"Nothing stops a five now", "Fünf sind nicht mehr zu verhindern", "Inget stoppar fem i rad nu"}
	IdeaDraws          = Text{"You can draw the game", "Du kannst ein Unentschieden holen", "Du kan få oavgjort"}
	IdeaFork           = Text{"Make a fork!", "Bau eine Gabel!", "Gör en gaffel!"}
	IdeaStopsFork      = Text{"Stop the fork!", "Verhindere die Gabel!", "Stoppa gaffeln!"}
	IdeaPair           = Text{"Take a pair!", "Schlag ein Paar!", "Ta ett par!"}
	IdeaOpenFour       = Text{"Make an open four!", "Bau eine offene Vier!", "Gör en öppen fyra!"}
	IdeaStopsTwo       = Text{"Stop a five in two moves!", "Verhindere fünf in zwei Zügen!", "Stoppa fem i rad om två drag!"}
	IdeaStopsThree     = Text{"Stop the open three!", "Stopp die offene Drei!", "Stoppa den öppna trean!"}
	IdeaFour           = Text{"Make a four!", "Bau eine Vier!", "Gör en fyra!"}
	IdeaOpenThree      = Text{"Make an open three!", "Bau eine offene Drei!", "Gör en öppen trea!"}
	IdeaSavesPair      = Text{"Save your pair!", "Rette dein Paar!", "Rädda ditt par!"}
	IdeaAimsAtPair     = Text{"Aim at a pair!", "Ziel auf ein Paar!", "Sikta på ett par!"}
	IdeaBlockAndBuild  = Text{"Block a row and build your own!", "Blockier eine Reihe und bau an deiner!", "Blockera en rad och bygg på din egen!"}
	IdeaBuildsTwoRows  = Text{"Build two rows at once!", "Bau an zwei Reihen zugleich!", "Bygg på två rader samtidigt!"}
	IdeaBlocksTwoRows  = Text{"Block two rows at once!", "Blockier zwei Reihen zugleich!", "Blockera två rader samtidigt!"}
	IdeaBuildsRow      = Text{"Build a row!", "Bau an einer Reihe!", "Bygg på en rad!"}
	IdeaBlocksRow      = Text{"Block a row!", "Blockier eine Reihe!", "Blockera en rad!"}
	IdeaSlidesNearer   = Text{"Slide a stone nearer to your row!", "Schieb einen Stein näher an deine Reihe!", "Flytta en sten närmare din rad!"}
	IdeaKeepsPieces    = Text{"Move your dot, and keep your pieces!", "Setz den Punktstein und spar deine Steine!", "Flytta prickpjäsen och spara dina pjäser!"}
	IdeaStartsRows     = Text{"Start new rows where there is room!", "Beginn neue Reihen, wo Platz ist!", "Börja nya rader där det finns plats!"}
	IdeaTakesTheMiddle = Text{"Play in the middle!", "Spiel in der Mitte!", "Spela i mitten!"}
)

// The reasons for a move that neither wins nor stops a threat.
var (
	HintFour           = Text{"Try %s: it makes a four", "Probier %s: Das baut eine Vier", "Prova %s: det gör en fyra"}
	HintOpenThree      = Text{"Try %s: it makes an open three", "Probier %s: Das baut eine offene Drei", "Prova %s: det gör en öppen trea"}
	HintSavesPair      = Text{"Try %s: it saves your pair", "Probier %s: Das rettet dein Paar", "Prova %s: det räddar ditt par"}
	HintAimsAtPair     = Text{"Try %s: it aims at a pair", "Probier %s: Das zielt auf ein Paar", "Prova %s: det siktar på ett par"}
	HintBlockAndBuild  = Text{"Try %s: it blocks a row and builds your own", "Probier %s: Das blockiert eine Reihe und baut an deiner", "Prova %s: det blockerar en rad och bygger på din egen"}
	HintBuildsTwoRows  = Text{"Try %s: it builds two rows", "Probier %s: Das baut an zwei Reihen", "Prova %s: det bygger på två rader"}
	HintBlocksTwoRows  = Text{"Try %s: it blocks two rows", "Probier %s: Das blockiert zwei Reihen", "Prova %s: det blockerar två rader"}
	HintBuildsRow      = Text{"Try %s: it builds a row", "Probier %s: Das baut an einer Reihe", "Prova %s: det bygger på en rad"}
	HintBlocksRow      = Text{"Try %s: it blocks a row", "Probier %s: Das blockiert eine Reihe", "Prova %s: det blockerar en rad"}
	HintSlidesNearer   = Text{"Try %s: it slides nearer to your row", "Probier %s: Das rückt näher an deine Reihe", "Prova %s: det flyttar närmare din rad"}
	HintKeepsPieces    = Text{"Try %s: it keeps your pieces for later", "Probier %s: Das spart deine Steine für später", "Prova %s: det sparar dina pjäser till senare"}
	HintStartsRows     = Text{"Try %s: it starts new rows", "Probier %s: Das beginnt neue Reihen", "Prova %s: det börjar nya rader"}
	HintTakesTheMiddle = Text{"Try %s: it is in the middle", "Probier %s: Das liegt in der Mitte", "Prova %s: det ligger i mitten"}
)

// Reading aloud.
var (
	Listen         = Text{"Listen", "Vorlesen", "Lyssna"}
	ReadAloud      = Text{"Read aloud", "Von selbst vorlesen", "Läs upp automatiskt"}
	AboutReadAloud = Text{"Lessons, hints and warnings", "Lektionen, Tipps und Warnungen", "Lektioner, tips och varningar"}
)
