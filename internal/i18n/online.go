package i18n

// Inviting and joining.
var (
	Online       = Text{"Online", "Online", "Online"}
	PlayOnline   = Text{"Play online", "Online spielen", "Spela online"}
	JoinWithCode = Text{"I have a code", "Ich habe einen Code", "Jag har en kod"}
	JoinAGame    = Text{"Join a game", "Mitspielen", "Var med"}
	GameCode     = Text{"Code", "Code", "Kod"}
	CodeHint     = Text{"Six letters and digits", "Sechs Buchstaben und Ziffern", "Sex bokstäver och siffror"}
	AskForCode   = Text{"Type the code from your friend's screen, or paste their link.", "Tippe den Code aus der Einladung ein, oder füge den Link ein.", "Skriv koden från din väns skärm, eller klistra in länken."}
	FindGame     = Text{"Find the game", "Partie suchen", "Hitta partiet"}
	NotACode     = Text{"That is not a whole code. A code has six letters and digits.", "Das ist kein ganzer Code. Er hat sechs Buchstaben und Ziffern.", "Det är ingen hel kod. En kod har sex bokstäver och siffror."}
	Connecting   = Text{"Connecting…", "Verbinde …", "Ansluter …"}
	YourName     = Text{"Your name", "Dein Name", "Ditt namn"}
	NameHint     = Text{"Your name, if you like", "Dein Name, wenn du magst", "Ditt namn, om du vill"}
	Server       = Text{"Server", "Server", "Server"}
	ServerHint   = Text{"The server's address", "Adresse des Servers", "Serverns adress"}
	AboutServer  = Text{
		"The address of a Fiverow site. The first invitation that you accept fills it in.",
		"Die Adresse einer Fiverow-Seite. Die erste Einladung, die du annimmst, trägt sie ein.",
		"Adressen till en Fiverow-sajt. Den första inbjudan som du tackar ja till fyller i den.",
	}

	Invitation      = Text{"Invitation", "Einladung", "Inbjudan"}
	InviteAFriend   = Text{"Invite a friend", "Lade jemanden ein", "Bjud in en vän"}
	InviteWatchers  = Text{"Invite to watch", "Zuschauer einladen", "Bjud in åskådare"}
	InviteAgain     = Text{"New invitation", "Neue Einladung", "Ny inbjudan"}
	SendTheLink     = Text{"Send the link", "Link verschicken", "Skicka länken"}
	CodeIs          = Text{"Code: %s", "Code: %s", "Kod: %s"}
	AboutInvitation = Text{"Your friend scans this, or types the code at", "Scannen lassen, oder den Code hier eintippen:", "Din vän skannar detta, eller skriver koden på"}
	AboutWatching   = Text{"Whoever opens this can watch.", "Wer das öffnet, kann zuschauen.", "Den som öppnar detta kan titta på."}
	OnlyOnThisOne   = Text{"Only this computer can reach", "Nur dieser Computer erreicht", "Bara den här datorn når"}
	AwaitingFriend  = Text{"Waiting for your friend…", "Warte auf dein Gegenüber …", "Väntar på din vän …"}
	Invited         = Text{"Invitation is open", "Einladung ist offen", "Inbjudan väntar"}
	Withdrawn       = Text{"Withdrawn", "Zurückgezogen", "Återtagen"}
	WasWithdrawn    = Text{"This invitation was withdrawn.", "Diese Einladung wurde zurückgezogen.", "Den här inbjudan har tagits tillbaka."}

	InvitesYou    = Text{"%s invites you", "%s lädt dich ein", "%s bjuder in dig"}
	YouAreInvited = Text{"You are invited", "Du bist eingeladen", "Du är inbjuden"}
	Against       = Text{"%s against %s", "%s gegen %s", "%s mot %s"}
	SeatsTaken    = Text{"Both seats are taken, but you can watch.", "Beide Plätze sind besetzt, aber du kannst zuschauen.", "Båda platserna är tagna, men du kan titta på."}
	Join          = Text{"Join", "Mitspielen", "Var med"}
	Watch         = Text{"Watch", "Zuschauen", "Titta på"}
	StopWatching  = Text{"Stop watching", "Nicht mehr zuschauen", "Sluta titta"}
	HasJoined     = Text{"%s has joined", "%s spielt mit", "%s är med"}
	FriendJoined  = Text{"Your friend has joined", "Dein Gegenüber ist da", "Din vän är med"}
	PlayByLink    = Text{"Play by link", "Per Link spielen", "Spela via länk"}
	AboutByLink   = Text{"By link, you send each other every move as a message.", "Per Link schickt ihr euch jeden Zug als Nachricht.", "Via länk skickar ni varje drag som ett meddelande."}
)

// During a live game.
var (
	IsThere      = Text{"online", "online", "online"}
	IsNotThere   = Text{"away", "nicht da", "inte här"}
	IsAway       = Text{"%s is away just now", "%s ist gerade nicht da", "%s är inte här just nu"}
	GameWaits    = Text{"The game waits. You can come back later", "Die Partie wartet. Du kannst später wiederkommen", "Partiet väntar. Du kan komma tillbaka senare"}
	YouWatch     = Text{"You are watching", "Du schaust zu", "Du tittar på"}
	Watchers     = Counted{Text{"%d is watching", "%d schaut zu", "%d tittar på"}, Text{"%d are watching", "%d schauen zu", "%d tittar på"}}
	TurnsWait    = Counted{Text{"%d online game waits for you", "%d Online-Partie wartet auf dich", "%d onlineparti väntar på dig"}, Text{"%d online games wait for you", "%d Online-Partien warten auf dich", "%d onlinepartier väntar på dig"}}
	Reconnecting = Text{"No connection. Trying again…", "Keine Verbindung. Neuer Versuch …", "Ingen anslutning. Försöker igen …"}
	MoveIsKept   = Text{"Your move is kept, and will be sent", "Dein Zug wird nachgeschickt", "Ditt drag skickas sedan"}
	Reconnected  = Text{"Connected again", "Wieder verbunden", "Ansluten igen"}
	GameIsGone   = Text{"The server no longer has this game", "Der Server hat diese Partie nicht mehr", "Servern har inte kvar partiet"}
	Expired      = Text{"No longer online", "Nicht mehr online", "Inte längre online"}
	GoOnHere     = Text{"Play here", "Hier spielen", "Spela här"}
	LatestRound  = Text{"To the latest game", "Zur neuesten Partie", "Till senaste partiet"}
	RematchOn    = Text{"The rematch is on", "Die Revanche beginnt", "Returmatchen börjar"}

	AsksTakeBack = Text{"%s asks to take back a move", "%s möchte einen Zug zurücknehmen", "%s vill ångra ett drag"}
	AsksSlideOn  = Text{"%s wants to slide on", "%s möchte weiterschieben", "%s vill fortsätta flytta"}
	AsksRematch  = Text{"%s wants a rematch", "%s möchte eine Revanche", "%s vill ha en returmatch"}
	AsksHelp     = Text{"%s wants hints for you both", "%s möchte Tipps für euch beide", "%s vill ha tips för er båda"}
	SayYes       = Text{"%s. Yes!", "%s. Ja!", "%s. Ja!"}
	AwaitAnswer  = Text{"Waiting for %s to answer", "Warte auf %s", "Väntar på svar från %s"}
	Withdraw     = Text{"Withdraw", "Doch nicht", "Ta tillbaka"}
	SaysNo       = Text{"%s says no", "%s sagt nein", "%s säger nej"}
	HelpIsOn     = Text{"Hints are on, for both players", "Tipps sind jetzt für beide an", "Tips är på, för båda"}
	AboutHelp    = Text{"Online there are hints only if you both want them.", "Online gibt es Tipps nur, wenn ihr sie beide wollt.", "Online finns tips bara om ni båda vill."}
	ReviewLater  = Text{"The coach waits until the game is over", "Tipps gibt es nach der Partie", "Tipsen kommer efter partiet"}
	AskForHelp   = Text{"Ask", "Fragen", "Fråga"}

	SaySomething = Text{"Say", "Sagen", "Säg"}
	WhatToSay    = Text{"Say something", "Sag etwas", "Säg något"}
	SaysHello    = Text{"Hello!", "Hallo!", "Hej!"}
	SaysGoodMove = Text{"Good move!", "Guter Zug!", "Bra drag!"}
	SaysOops     = Text{"Oops!", "Hoppla!", "Hoppsan!"}
	SaysThinking = Text{"Thinking…", "Moment …", "Tänker …"}
	SaysThanks   = Text{"Thank you!", "Danke!", "Tack!"}
	SaysGoodGame = Text{"Good game!", "Schöne Partie!", "Bra parti!"}
)

// Why online play does not work just now.
var (
	NoServer       = Text{"Playing online needs a server, and none answers here just now.", "Zum Online-Spielen braucht es einen Server, und hier antwortet gerade keiner.", "För att spela online behövs en server, och ingen svarar här just nu."}
	NoServerAt     = Text{"No server answers at this address just now.", "Unter dieser Adresse antwortet gerade kein Server.", "Ingen server svarar på den här adressen just nu."}
	NoServerSet    = Text{"Playing online needs a server's address.", "Zum Online-Spielen braucht es die Adresse eines Servers.", "För att spela online behövs en servers adress."}
	NotAnAddress   = Text{"That is no web address.", "Das ist keine Web-Adresse.", "Det är ingen webbadress."}
	OtherSite      = Text{"This invitation is for another site. Open its link in the browser.", "Diese Einladung gilt für eine andere Seite. Öffne ihren Link im Browser.", "Den här inbjudan gäller en annan sajt. Öppna länken i webbläsaren."}
	NoSuchGame     = Text{"No game has this code. Check it, or ask for a new invitation.", "Keine Partie hat diesen Code. Prüfe ihn, oder lass dich neu einladen.", "Inget parti har den koden. Kolla den, eller be om en ny inbjudan."}
	NotYourSeat    = Text{"The server does not know your seat in this game.", "Der Server kennt deinen Platz in dieser Partie nicht.", "Servern känner inte till din plats i partiet."}
	VersionsDiffer = Text{"The server and this Fiverow do not understand each other.", "Der Server und dieses Fiverow verstehen sich nicht.", "Servern och detta Fiverow förstår inte varandra."}
	NameRefused    = Text{"The server does not take that name.", "Der Server nimmt diesen Namen nicht an.", "Servern godtar inte det namnet."}
	ClockRefused   = Text{"The server does not take that clock.", "Der Server nimmt diese Bedenkzeit nicht an.", "Servern godtar inte den betänketiden."}
	MovedOn        = Text{"The game had changed, so that did not count.", "Die Partie war schon weiter, das zählt nicht.", "Partiet hade ändrats, så det räknades inte."}
	NotNow         = Text{"That is not possible just now.", "Das geht gerade nicht.", "Det går inte just nu."}
	SlowDown       = Text{"Not so fast. Wait a moment.", "Nicht so schnell. Warte kurz.", "Inte så fort. Vänta lite."}
	TooManyGames   = Text{"Too many games were started from here. Try again later.", "Von hier wurden zu viele Partien begonnen. Versuch es später.", "För många partier har startats härifrån. Försök senare."}
	TooManyCodes   = Text{"Too many wrong codes were tried from here. Try again later.", "Von hier kamen zu viele falsche Codes. Versuch es später.", "För många fel koder har provats härifrån. Försök senare."}
	ServerIsFull   = Text{"The server is full. Try again later.", "Der Server ist voll. Versuch es später.", "Servern är full. Försök senare."}
	NoRoomToWatch  = Text{"This game has no room for more watchers.", "Diese Partie hat keinen Platz für mehr Zuschauer.", "Partiet har inte plats för fler åskådare."}
	ServerTrouble  = Text{"The server has trouble just now.", "Der Server hat gerade eine Störung.", "Servern har problem just nu."}
)
