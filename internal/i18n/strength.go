package i18n

// The choice of an animal.
var (
	ChooseAnimal   = Text{"Choose your opponent", "Wähle deinen Gegner", "Välj din motståndare"}
	AnimalStrength = Text{"%s, strength %d of %d. %s", "%s, Stärke %d von %d. %s", "%s, styrka %d av %d. %s"}
	AllRound       = Text{"All-rounder", "Kann von allem etwas", "Kan lite av allt"}
	LovesAttack    = Text{"Attacks", "Greift an", "Anfaller"}
	LovesBlocks    = Text{"Blocks", "Blockt", "Blockerar"}
	LovesCaptures  = Text{"Takes pairs", "Schlägt gern", "Tar gärna par"}
)
