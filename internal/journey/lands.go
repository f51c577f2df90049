package journey

import (
	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

func gomoku(size int) logic.Rules { return logic.Rules{Game: logic.Gomoku, Size: size, Stones: 40} }
func gobang(size int) logic.Rules { return logic.Rules{Game: logic.Gobang, Size: size, Stones: 40} }

// sliding returns the rules of a short sliding game.
func sliding(stones int) logic.Rules {
	return logic.Rules{Game: logic.Gomoku, Size: 9, Stones: stones, Slide: true}
}

var (
	gotoku = logic.Gotoku.Rules()
	win    = Goal{Aim: Win}
)

// lands is the journey. See "Adding a stop" in docs/dev/map.md.
var lands = []*Land{
	{animal.Mouse, "Mouse's meadow", []*Stop{
		lesson("five", "Hello, I am Mouse! Shall I show you how to win?"),
		puzzles("find-five", "One is missing", "I hid three fives in the grass. Can you find them?", "1drbhia rwddrc 1m6x8c"),
		play("first-win", "Your first win", "Look, you have three already. Make five, and you win!", win,
			game{rules: gomoku(9), from: "e5 e3 d5 c7 f5 g7"}),
		lesson("block", "Squeak! I can make rows too. Here is how to stop them."),
		puzzles("stop-five", "Stop!", "One more stone, and I have five. Where must you block?", "1kt3q9m 12nwyq iigh9i"),
		play("mouse-gift", "A present", "Here are three stones for you. Build a row from them!", win, game{rules: gomoku(9), stones: 3}),
		play("mouse", "Beat Mouse", "Now a real game! My whiskers are trembling.", win, game{rules: gomoku(9)}),
	}},
	{animal.Rabbit, "Rabbit's field", []*Stop{
		lesson("open-four", "Hop in! I know a row that nobody can stop."),
		puzzles("find-open-four", "Both ends free", "My burrow has two doors. So does a good four!", "1lpf777 19knboh 1fq0s73"),
		lesson("open-three", "Ears up! Three in a row can be dangerous."),
		puzzles("stop-three", "Ears up!", "My three wants to grow. Hop in its way!", "k17pzl 1sd2sad 16hqiyf"),
		play("rabbit-chase", "Catch me!", "I hop, you block. Don't let me make five!", Goal{HoldOut, 8},
			game{rules: gomoku(9), side: logic.White, gentle: 200}),
		lesson("make-three", "Rows grow like carrots. Let's plant one of yours!"),
		play("rabbit-grow", "Let it grow", "Your little rows have room. Grow one to five!", win,
			game{rules: gomoku(9), from: "e5 c3 f5 g8 e6 b7"}),
		play("rabbit", "Beat Rabbit", "Race you to five! Ready, steady, hop!", win, game{rules: gomoku(9)}),
	}},
	{animal.Hedgehog, "Hedgehog's garden", []*Stop{
		lesson("middle", "Welcome to my garden. The best spot is in the middle."),
		lesson("two-rows", "A clever gardener waters two rows at once."),
		play("hedgehog-seeds", "Two seeds", "I planted two stones for you. Grow rows between them!", win,
			game{rules: gomoku(9), stones: 2, gentle: 200}),
		lesson("fork", "I love blocking. But two rows at once? Oh, my prickles!"),
		puzzles("find-fork", "Find the fork", "A fork lies under these leaves. Where do two rows meet?", "1yo2eiq cr67u4 vhxfe6"),
		play("hedgehog-fork", "Through the hedge", "One row I can block. You will need a fork!", win,
			game{rules: gomoku(9), from: "d4 g4 d5 f7 e3 h6 f3 b7"}),
		play("hedgehog", "Beat Hedgehog", "I am rolling up tight. Try to get past me!", win, game{rules: gomoku(9)}),
	}},
	{animal.Fox, "Fox's forest", []*Stop{
		lesson("stop-fork", "Psst! I make forks too. Can you see them coming?"),
		lesson("marks", "I leave tracks when I hunt. Learn to read them!"),
		puzzles("spoil-fork", "Sly plans", "I have a sly plan. Spoil it, if you can!", "1dbtnu2 8swo0s 14g1ha0"),
		play("fox-hunt", "The hunt", "This time I begin. Stay out of my traps!", Goal{HoldOut, 10},
			game{rules: gomoku(9), side: logic.White, gentle: 200}),
		lesson("faster", "Here is a fox's secret: the quicker one need not block."),
		puzzles("race", "Block or win?", "We both have rows. Look closely: who is quicker?", "dzvo59 zu06i 1xue5qx"),
		play("fox-race", "Neck and neck", "My three looks scary. But whose turn is it?", win,
			game{rules: gomoku(9), from: "d3 d2 d4 g4 d5 g5 e7 b7 f8 g3"}),
		play("fox", "Beat Fox", "No more tips. Let's see who is slyer!", win, game{rules: gomoku(9)}),
	}},
	{animal.Magpie, "Magpie's tree", []*Stop{
		lesson("capture", "Ooh, shiny stones! Up here we play Gobang, and take them."),
		play("magpie-pair", "Something shiny", "When I put two stones side by side, snatch them!", Goal{TakePairs, 1},
			game{rules: gobang(9), gentle: 800}),
		lesson("safe", "Mind your own pairs. I want them for my nest!"),
		lesson("aim", "A good thief takes aim first. Watch me!"),
		play("magpie-nest", "Fill your nest", "Can you steal two pairs from a thief?", Goal{TakePairs, 2},
			game{rules: gobang(9), from: "c5 d5 b2 e5 c8 f6 e2 f7 h7 g4 b7 h3", gentle: 200}),
		lesson("capture-win", "A stone is in your way? Then fly off with it!"),
		puzzles("take-and-win", "Take and win", "Three treasures! Take a pair to reach each five.", "n3gjyp xfm716 1seih25"),
		play("magpie", "Beat Magpie", "Pairs are pretty, but only five wins. Come and play!", win, game{rules: gobang(9)}),
	}},
	{animal.Wolf, "Wolf's valley", []*Stop{
		lesson("two-fours", "Nobody takes stones in my valley. Here, rows hunt in packs."),
		puzzles("find-two-fours", "The pack", "Two fours, one stone. Sniff it out!", "14xlkwc sqaazq 1obkiq6"),
		lesson("four-three", "A four leads, and a three follows. Awoo!"),
		puzzles("find-four-three", "On the trail", "Follow the trail to a four and a three.", "15dcnd3 1mk53v3 1sgf"),
		play("wolf-pack", "Lead the pack", "Your stones are ready to leap. Lead them!", win,
			game{rules: gomoku(11), from: "d4 c3 e5 g5 f6 h4 g8 e7 g9 d8"}),
		lesson("block-build", "A wolf wastes no step. Make every block count."),
		play("wolf-wide", "A wider valley", "The board has grown! I'll go gently while you look around.", win,
			game{rules: gomoku(11), gentle: 300}),
		play("wolf", "Beat Wolf", "The moon is up. Now I play for real!", win, game{rules: gomoku(11)}),
	}},
	{animal.Boar, "Boar's marsh", []*Stop{
		lesson("dot", "Oink! We play Gotoku here. You may sit on my pieces!"),
		lesson("brown", "Brown is like mud: there is enough for us both."),
		puzzles("gotoku-five", "In the mud", "Dig for five! Use a brown, or your dot.", "1gknecp 1jcxwnt 1dxymg"),
		lesson("lift", "Careful when you get up. What were you sitting on?"),
		lesson("gotoku", "Let's wade through the end of a game together."),
		play("boar-splash", "Splash about", "Jump in! I am only splashing about this time.", win, game{rules: gotoku, gentle: 600}),
		puzzles("gotoku-two", "Truffles", "These wins lie deeper. Dig two moves down!", "1ruj0l3 69b25y pd8vqq"),
		play("boar", "Beat Boar", "Snort! Here I come, dot and all!", win, game{rules: gotoku}),
	}},
	{animal.Bear, "Bear's lake", []*Stop{
		lesson("slide", "My lake is frozen. When the stones run out, they slide!"),
		puzzles("slide-five", "On the ice", "One little push makes five. Which stone is it?", "10b9gr4 1h0jibq c484ho"),
		lesson("slide-nearer", "No hurry. A bear gets there one step at a time."),
		play("bear-slide", "Slide home", "Your row lacks one stone. Slide it home!", Goal{Aim: WinBySlide},
			game{rules: sliding(6), from: "c3 b2 d4 e2 e5 c5 f6 b6 g4 d1 e3 a4 a4-a5"}),
		lesson("slide-guard", "I guard my honey. You must guard the gap!"),
		puzzles("slide-two", "Thin ice", "Two slides to five. Think before you push!", "198s11g 17r1lcg 10n2ut0"),
		play("bear-nap", "A sleepy bear", "Yawn! Place your stones well, then slide. I am half asleep.", win,
			game{rules: sliding(10), gentle: 600}),
		play("bear", "Beat Bear", "Now I am wide awake. Try to slide past me!", win, game{rules: sliding(10)}),
	}},
	{animal.Owl, "Owl's tower", []*Stop{
		lesson("right-end", "Whoo goes there? A three has two ends. Choose wisely."),
		lesson("counter-four", "The wisest block is one that I must answer."),
		puzzles("only-defence", "Night watch", "Danger hides in the dark. Find the move that saves you.", "33p7w1 wmwf6m 9dr4n5"),
		play("owl-night", "Until dawn", "The night is long, and this board is bigger. Hold on!", Goal{HoldOut, 12},
			game{rules: gomoku(13), side: logic.White, gentle: 200}),
		lesson("run-of-fours", "Climb my stairs: a four, then another, up to five."),
		puzzles("find-fours", "The stairs", "See every step before you take the first.", "bgxc3z ymfauz niega9"),
		play("owl-stairs", "To the top", "Give me no time to think. Threaten with every move!", win,
			game{rules: gomoku(13), from: "j4 j3 j5 k7 j6 d10 i7 e10 h7 f10 f6 h5 e5 i12"}),
		play("owl", "Beat Owl", "My lessons are over. Show me what you have learned!", win, game{rules: gomoku(13)}),
	}},
	{animal.Lynx, "Lynx's snow", []*Stop{
		lesson("room", "Hush. A hunter chases only the rows that can grow."),
		puzzles("big-board", "Sharp eyes", "This is the full board. Look all over it!", "1tmfr52 qr46nl 11avypt"),
		play("lynx-tracks", "Fresh tracks", "Two stones in fresh snow, just for you. Use the room!", win,
			game{rules: gomoku(15), stones: 2, gentle: 200}),
		lesson("three-first", "One soft step, and then the leap. Watch my paws."),
		puzzles("big-three", "The pounce", "Creep up, then pounce. Three moves are enough.", "gkg8v2 1jw1vgd 1iocvs2"),
		play("lynx-prey", "Cornered", "You have me cornered. Don't let me slip away!", win,
			game{rules: gomoku(15), from: "g7 f8 h7 e7 g9 g8 h8 f7"}),
		play("lynx", "Beat Lynx", "I see every stone. Can you surprise me?", win, game{rules: gomoku(15)}),
	}},
	{animal.Eagle, "Eagle's cliffs", []*Stop{
		lesson("dot-tempo", "From up here I see every game. First, back to Gotoku!"),
		puzzles("gotoku-three", "Swoop", "Circle, look, then swoop! Each win takes three moves.", "443y90 uyocz4 1892h15"),
		lesson("gotoku-solved", "The wind told me a secret about Gotoku."),
		play("eagle-secret", "Use the secret", "You know the secret now. Try it on me!", win, game{rules: gotoku, gentle: 200}),
		puzzles("gobang-three", "Talons", "Now Gobang. Grab a pair at just the right moment.", "1vxyvdz 1r85m1c kfuh73"),
		play("eagle-pairs", "High flight", "Snatch two pairs from my talons, on the full board!", Goal{TakePairs, 2},
			game{rules: gobang(15), gentle: 400}),
		play("eagle", "Beat Eagle", "Gobang under the open sky. Spread your wings!", win, game{rules: gobang(15)}),
	}},
	{animal.Dragon, "Dragon's mountain", []*Stop{
		lesson("escape", "So you have come at last! First, learn to escape my flames."),
		puzzles("big-defence", "Hot breath", "I am breathing in. Quick, find a safe move!", "147stgg 1wz0jdc 15v8n6v"),
		play("dragon-fire", "Through the fire", "Few can stand my fire for long. Can you?", Goal{HoldOut, 12},
			game{rules: gomoku(15), side: logic.White, gentle: 400}),
		lesson("one-row", "Come closer. This is the oldest trick in my hoard."),
		puzzles("big-four", "Dragon's riddles", "Three riddles guard my treasure. Each takes four moves.", "ruegwn 12vc3d9 e0k0iw"),
		play("dragon-scale", "The loose scale", "Even a dragon has a weak spot. Find mine!", win,
			game{rules: gomoku(15), from: "h9 f8 g10 i8 g8 f7 g9 g7 g11 g12 e9 f9 f10 f6 f5 h12"}),
		play("dragon", "Beat Dragon", "The last game. Win, and the mountain is yours!", win, game{rules: gomoku(15)}),
	}},
}
