package i18n

// Page is what the web page says before the game runs, or when it cannot, by the names that its script uses.
var Page = map[string]Text{
	"loading":        "Loading…",
	"starting":       "Setting up the board…",
	"retry":          "after a failed download|Try again",
	"noWasm":         "This browser cannot run the game.",
	"noWasmAdvice":   "Fiverow needs WebAssembly. Update the browser, or try another one.",
	"noWebGL":        "This browser cannot draw the game.",
	"noWebGLAdvice":  "Fiverow needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try another browser.",
	"download":       "The download did not finish.",
	"downloadAdvice": "Check your connection and try again.",
	"stopped":        "The game has stopped.",
	"stoppedAdvice":  "Your saved games are safe.",
	"rule":           RuleFive,
	"board":          BoardChoice,
}

// NoScript is shown in every language at once, as no script can choose one.
var NoScript = Text("Fiverow needs JavaScript.")
