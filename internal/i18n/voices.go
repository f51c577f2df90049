package i18n

// Voice is what one animal has to say. A line is a few words, and names no shape, so it holds in every game and for every ending.
type Voice struct {
	Hello   Text    // before its first move
	Worry   Text    // the player has made a threat
	Block   Text    // it has played on a point that the threat needed
	Capture Text    // it has taken stones
	Won     [2]Text // in turns, from game to game
	Lost    [2]Text
	Drawn   Text
}

// FirstWin goes with the badge.
var FirstWin = Text("First win against %s!")

// SureWin is what the animal says with a first move that is proved to win.
var SureWin = Text("I know a sure way to win!")

// The animals' voices.
var (
	MouseVoice = Voice{
		Hello:   "Squeak! Let's play!",
		Worry:   "Eek! You scared me!",
		Block:   "I sneaked in there!",
		Capture: "Nibble, nibble!",
		Won: [2]Text{
			"Little me? I won!",
			"Hee hee! One more?",
		},
		Lost: [2]Text{
			"You get the cheese!",
			"Squeak! You're good!",
		},
		Drawn: "Let's share the cheese!",
	}
	RabbitVoice = Voice{
		Hello:   "Hop, hop, let's go!",
		Worry:   "Oh, my ears!",
		Block:   "Hop! That's my spot.",
		Capture: "Crunch, like carrots!",
		Won: [2]Text{
			"Hoppity hooray!",
			"I won! Race again?",
		},
		Lost: [2]Text{
			"A carrot for you!",
			"Too quick for me!",
		},
		Drawn: "Ear to ear!",
	}
	HedgehogVoice = Voice{
		Hello:   "Mind my prickles!",
		Worry:   "Time to curl up!",
		Block:   "Prickles in the way!",
		Capture: "Stuck on my spines!",
		Won: [2]Text{
			"Slow and steady!",
			"Snuffle! Try again?",
		},
		Lost: [2]Text{
			"Have my apple!",
			"Past all my prickles!",
		},
		Drawn: "A cosy draw.",
	}
	FoxVoice = Voice{
		Hello:   "Fancy a trick or two?",
		Worry:   "Hey, that's my trick!",
		Block:   "I smelled that one!",
		Capture: "Now you see them…",
		Won: [2]Text{
			"Sly, aren't I?",
			"Your turn to trick me!",
		},
		Lost: [2]Text{
			"You outfoxed me!",
			"I bow my tail to you.",
		},
		Drawn: "Two sly foxes!",
	}
	MagpieVoice = Voice{
		Hello:   "Ooh, shiny pieces!",
		Worry:   "Oh, my feathers!",
		Block:   "That spot's mine!",
		Capture: "Mine! All mine!",
		Won: [2]Text{
			"A win for my nest!",
			"So shiny! Again?",
		},
		Lost: [2]Text{
			"You really sparkle!",
			"The treasure is yours.",
		},
		Drawn: "Half the treasure each!",
	}
	WolfVoice = Voice{
		Hello:   "Awoo! Ready?",
		Worry:   "My fur stands on end!",
		Block:   "I'm on your trail.",
		Capture: "Snap! Got them.",
		Won: [2]Text{
			"Awoooo! My game!",
			"Good hunt. Another?",
		},
		Lost: [2]Text{
			"You lead the pack!",
			"I howl in your honour!",
		},
		Drawn: "We run side by side.",
	}
	BoarVoice = Voice{
		Hello:   "Snort! Here I come!",
		Worry:   "Whoa! Brakes!",
		Block:   "Bump! I'm here now.",
		Capture: "Dug them up!",
		Won: [2]Text{
			"Full speed ahead!",
			"Snort! Another round?",
		},
		Lost: [2]Text{
			"Oof! Well played!",
			"You stopped me cold!",
		},
		Drawn: "Snout to snout!",
	}
	BearVoice = Voice{
		Hello:   "No hurry, my friend.",
		Worry:   "Oh! That woke me up.",
		Block:   "I'll just sit here.",
		Capture: "A pawful for me.",
		Won: [2]Text{
			"Sweet as honey.",
			"A hug, then another go?",
		},
		Lost: [2]Text{
			"You earned the honey.",
			"A bear hug for you!",
		},
		Drawn: "A draw. Nap time!",
	}
	OwlVoice = Voice{
		Hello:   "Hoo! Let us think.",
		Worry:   "Hoo! Most alarming.",
		Block:   "I have read about that.",
		Capture: "For my collection.",
		Won: [2]Text{
			"Every game teaches us.",
			"Hoo! Shall we review it?",
		},
		Lost: [2]Text{
			"Today you taught me.",
			"Wisely played!",
		},
		Drawn: "Equally wise, we two.",
	}
	LynxVoice = Voice{
		Hello:   "I have my eye on you.",
		Worry:   "My ears are twitching!",
		Block:   "I spotted that.",
		Capture: "Pounce!",
		Won: [2]Text{
			"Purr. On soft paws.",
			"Purr. Chase me again?",
		},
		Lost: [2]Text{
			"What sharp eyes!",
			"You crept up on me!",
		},
		Drawn: "Not a whisker between us.",
	}
	EagleVoice = Voice{
		Hello:   "Let's fly high!",
		Worry:   "Storm ahead!",
		Block:   "I saw it from above.",
		Capture: "Swoop!",
		Won: [2]Text{
			"The sky is mine today.",
			"Spread your wings again!",
		},
		Lost: [2]Text{
			"You flew higher!",
			"I salute you.",
		},
		Drawn: "Wing to wing.",
	}
	DragonVoice = Voice{
		Hello:   "Welcome, brave one!",
		Worry:   "It's getting hot here!",
		Block:   "None shall pass here.",
		Capture: "More for my hoard!",
		Won: [2]Text{
			"Bravely fought!",
			"My cave is always open.",
		},
		Lost: [2]Text{
			"You tamed the dragon!",
			"Songs will tell of this!",
		},
		Drawn: "A match for a dragon!",
	}
)

// The choice of an animal.
var (
	AnimalStrength = Text("%s, strength %d of %d. %s")
	AllRound       = Text("All-rounder")
	LovesAttack    = Text("Attacks")
	LovesBlocks    = Text("Blocks")
	LovesCaptures  = Text("Takes pairs")
)
