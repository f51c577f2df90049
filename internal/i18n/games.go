package i18n

// My games, and sharing.
var (
	NoGamesYet       = Text{"Every game that you play is kept here.", "Jede Partie, die du spielst, wird hier aufbewahrt.", "Varje parti som du spelar sparas här."}
	Search           = Text{"Search", "Suchen", "Sök"}
	EndSearch        = Text{"End the search", "Suche beenden", "Avsluta sökningen"}
	SearchHint       = Text{"A name or a game", "Name oder Spiel", "Namn eller spel"}
	NothingFound     = Text{"No game fits this search.", "Keine Partie passt zu dieser Suche.", "Inget parti passar sökningen."}
	Filter           = Text{"Filter", "Filter", "Filter"}
	All              = Text{"All", "Alle", "Alla"}
	FilterUnfinished = Text{"Unfinished", "Offen", "Pågående"}
	FilterFinished   = Text{"Finished", "Beendet", "Avslutade"}
	FilterWon        = Text{"I won", "Gewonnen", "Vunna"}
	FilterLost       = Text{"I lost", "Verloren", "Förlorade"}
	DateLayout       = Text{"2 Jan 2006, 15:04", "2.1.2006, 15:04", "2006-01-02 15:04"}
	OpenFile         = Text{"Open a file", "Datei öffnen", "Öppna en fil"}
	Paste            = Text{"Paste a game", "Partie einfügen", "Klistra in parti"}
	ReplayAndReview  = Text{"Replay and review", "Nachspielen, Analyse", "Spela upp, analys"}
	Delete           = Text{"Delete", "Löschen", "Ta bort"}
	Deleted          = Text{"The game is deleted.", "Die Partie ist gelöscht.", "Partiet är borttaget."}
	BringBack        = Text{"Undo delete", "Löschen rückgängig", "Ångra borttagning"}
	BroughtBack      = Text{"The game is back.", "Die Partie ist wieder da.", "Partiet är tillbaka."}
	DeletedGames     = Text{"Deleted games", "Gelöschte Partien", "Borttagna partier"}
	NothingDeleted   = Text{"No deleted games are left.", "Es gibt keine gelöschten Partien mehr.", "Inga borttagna partier finns kvar."}
	DeleteForGood    = Text{"Delete all for good", "Alle endgültig löschen", "Radera alla för gott"}
	CannotBeUndone   = Text{"These games cannot be brought back then.", "Diese Partien lassen sich dann nicht zurückholen.", "Då går partierna inte att få tillbaka."}
	Send             = Text{"Send", "Senden", "Skicka"}
	SendToFriend     = Text{"Send to a friend", "Partie verschicken", "Skicka till en vän"}
	SaveFile         = Text{"Save as a file", "Als Datei speichern", "Spara som fil"}
	OtherFormats     = Text{"Other formats", "Andere Formate", "Andra format"}
	AboutSGF         = Text{"For most programs, with variations", "Für die meisten Programme, mit Varianten", "För de flesta program, med varianter"}
	AboutPSQ         = Text{"For Piskvork: just the moves", "Für Piskvork: nur die Züge", "För Piskvork: bara dragen"}
	FormatCannotHold = Text{"This format cannot hold this game", "Dieses Format fasst diese Partie nicht", "Formatet rymmer inte det här partiet"}
	SavePicture      = Text{"Save a picture", "Als Bild speichern", "Spara en bild"}
	CopyLink         = Text{"Copy link", "Link kopieren", "Kopiera länk"}
	LinkCopied       = Text{"The link is copied.", "Der Link ist kopiert.", "Länken är kopierad."}
	CouldNotShare    = Text{"That could not be copied or saved here.", "Das ließ sich hier nicht kopieren oder speichern.", "Det gick inte att kopiera eller spara här."}
	SavedAs          = Text{"Saved as %s", "Gespeichert als %s", "Sparat som %s"}
	AboutLink        = Text{"Your friend scans the code or opens the link.", "Dein Gegenüber scannt den Code oder öffnet den Link.", "Din vän skannar koden eller öppnar länken."}
	AboutBareLink    = Text{
		"Send your friend the game as text or as a file. They paste it or drop it into their Fiverow.",
		"Schick die Partie als Text oder Datei. Dein Gegenüber fügt sie in Fiverow ein oder zieht sie hinein.",
		"Skicka partiet som text eller fil. Din vän klistrar in eller släpper det i sitt Fiverow.",
	}
	CopyText     = Text{"Copy as text", "Text kopieren", "Kopiera text"}
	Sent         = Text{"It is sent", "Ist gesendet", "Det är skickat"}
	TooLongForQR = Text{"This game is too long for a QR code.", "Diese Partie ist zu lang für einen QR-Code.", "Partiet är för långt för en QR-kod."}
	AboutReply   = Text{"Their move comes back as a link.", "Der nächste Zug kommt als Link zurück.", "Nästa drag kommer tillbaka som en länk."}
)

// Opening a file or a link.
var (
	CannotOpen   = Text{"Cannot open this", "Öffnen nicht möglich", "Går inte att öppna"}
	ChooseAGame  = Text{"Choose a game", "Partie wählen", "Välj ett parti"}
	FileHolds    = Text{"The file holds %d games.", "Die Datei enthält %d Partien.", "Filen innehåller %d partier."}
	NameOrNumber = Text{"A name or a game's number", "Name oder Nummer der Partie", "Namn eller partiets nummer"}
	FoundAmong   = Text{"Found: %d of %d", "Gefunden: %d von %d", "Träffar: %d av %d"}
	NoResult     = Text{"No result", "Ohne Ergebnis", "Inget resultat"}
	BlackWon     = Text{"Black won", "Schwarz gewann", "Svart vann"}
	WhiteWon     = Text{"White won", "Weiß gewann", "Vit vann"}
	VariationCut = Text{
		"A variation could not be read to its end. The rest of it stands in a comment.",
		"Eine Variante war nicht ganz lesbar. Ihr Rest steht in einem Kommentar.",
		"En variant gick inte att läsa till slutet. Resten står i en kommentar.",
	}
	FileOtherGame = Text{"This is a game of %s, which Fiverow does not play.", "Das ist eine Partie %s. Dieses Spiel kennt Fiverow nicht.", "Det här är ett parti %s, som Fiverow inte spelar."}
	FileOnlyAnID  = Text{
		"This address holds just the number of a game on %s. Download the game there, and open that file.",
		"Diese Adresse enthält nur die Nummer einer Partie auf %s. Lade die Partie dort herunter und öffne die Datei.",
		"Adressen innehåller bara numret på ett parti på %s. Ladda ner partiet där och öppna filen.",
	}
	FileNoSuchGame = Text{"The file holds fewer games than that.", "So viele Partien enthält die Datei nicht.", "Filen innehåller inte så många partier."}
	FileStudyFull  = Text{"There are more variations or marks than a study can hold.", "So viele Varianten oder Zeichen fasst eine Studie nicht.", "Så många varianter eller märken ryms inte i en studie."}
	OldLink        = Text{
		"That link is older. The game has gone on since.",
		"Der Link ist älter. Die Partie ging inzwischen weiter.",
		"Länken är äldre. Partiet har fortsatt sedan dess.",
	}
	IllegalMove      = Text{"Move %d (%s) is against the rules. %s.", "Zug %d (%s) verstößt gegen die Regeln. %s.", "Drag %d (%s) bryter mot reglerna. %s."}
	ClipboardRefused = Text{
		"The clipboard could not be read. Allow that, or drop the game onto this window as a file.",
		"Die Zwischenablage ließ sich nicht lesen. Erlaube das, oder zieh die Partie als Datei in dieses Fenster.",
		"Urklippet gick inte att läsa. Tillåt det, eller släpp partiet som en fil i det här fönstret.",
	}
	FileUnreadable = Text{"It could not be read: %s", "Das ließ sich nicht lesen: %s", "Det gick inte att läsa: %s"}
	FileBadMove    = Text{"Move %d cannot be read: %s", "Zug %d ist nicht lesbar: %s", "Drag %d går inte att läsa: %s"}
	FileOutOfTurn  = Text{"Move %d is made by the wrong player.", "Bei Zug %d zieht die falsche Seite.", "Drag %d görs av fel spelare."}
	FileBadRule    = Text{
		"It asks for a rule that the game cannot have: %s",
		"Es verlangt eine Regel, die es nicht gibt: %s",
		"Det kräver en regel som spelet inte har: %s",
	}
	FileUnknown = Text{
		"This is not a format that Fiverow reads: .five, SGF, .psq, a list of moves or a link.",
		"Dieses Format liest Fiverow nicht. Möglich sind .five, SGF, .psq, Zuglisten und Links.",
		"Fiverow läser inte det här formatet, bara .five, SGF, .psq, draglistor och länkar.",
	}
	FileTooLarge = Text{"It is larger than 8 MB.", "Es ist größer als 8 MB.", "Det är större än 8 MB."}
	FileTooDeep  = Text{"Its variations are nested over 1,000 deep.", "Die Varianten sind über 1000-fach verschachtelt.", "Varianterna är nästlade över 1 000 steg."}
	FileEmpty    = Text{"It is empty.", "Es ist leer.", "Det är tomt."}
	FileCutOff   = Text{"The file ends too early.", "Die Datei endet zu früh.", "Filen slutar för tidigt."}
	LinkCutOff   = Text{"The link is cut off. Ask for all of it.", "Der Link ist abgeschnitten. Bitte um den ganzen Link.", "Länken är avklippt. Be om hela länken."}
	LinkNewer    = Text{
		"It comes from a newer version of Fiverow.",
		"Es stammt aus einer neueren Version von Fiverow.",
		"Det kommer från en nyare version av Fiverow.",
	}
)

// Troubles with the store.
var (
	Unwritable = Text{
		"Games cannot be saved here just now. You can still play.",
		"Partien lassen sich gerade nicht speichern. Spielen geht trotzdem.",
		"Partier kan inte sparas just nu. Du kan spela ändå.",
	}
	Unreadable = Text{
		"Some saved data could not be read, and was left as it is.",
		"Einige Daten waren nicht lesbar und bleiben unverändert.",
		"En del sparade data gick inte att läsa och lämnades orörda.",
	}
	Damaged = Text{
		"A damaged file was set aside. The other games are fine.",
		"Eine beschädigte Datei wurde beiseitegelegt. Die anderen Partien sind in Ordnung.",
		"En skadad fil lades åt sidan. De andra partierna är oskadda.",
	}
	NewerData = Text{
		"Some data is from a newer Fiverow, and was left as it is.",
		"Einige Daten stammen aus einem neueren Fiverow und bleiben unverändert.",
		"En del data kommer från ett nyare Fiverow och lämnades orörda.",
	}
)
