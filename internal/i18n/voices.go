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
var FirstWin = Text{"First win against %s!", "Erster Sieg gegen %s!", "Första vinsten mot %s!"}

// The animals' voices.
var (
	MouseVoice = Voice{
		Hello:   Text{"Squeak! Let's play!", "Piep! Spielen wir!", "Pip! Nu spelar vi!"},
		Worry:   Text{"Eek! You scared me!", "Iiih! So ein Schreck!", "Iiih! Vad rädd jag blev!"},
		Block:   Text{"I sneaked in there!", "Da husch ich hin!", "Där smet jag in!"},
		Capture: Text{"Nibble, nibble!", "Knabber, knabber!", "Gnag, gnag!"},
		Won: [2]Text{
			{"Little me? I won!", "Ich Winzling? Gewonnen!", "Lilla jag? Jag vann!"},
			{"Hee hee! One more?", "Hihi! Noch mal?", "Hihi! En gång till?"},
		},
		Lost: [2]Text{
			{"You get the cheese!", "Der Käse gehört dir!", "Du får osten!"},
			{"Squeak! You're good!", "Piep! Du bist gut!", "Pip! Vad bra du är!"},
		},
		Drawn: Text{"Let's share the cheese!", "Teilen wir den Käse!", "Vi delar på osten!"},
	}
	RabbitVoice = Voice{
		Hello:   Text{"Hop, hop, let's go!", "Hopp, hopp, los geht's!", "Hopp, hopp, nu kör vi!"},
		Worry:   Text{"Oh, my ears!", "Ach, meine Ohren!", "Oj, mina öron!"},
		Block:   Text{"Hop! That's my spot.", "Hopp! Mein Platz.", "Hopp! Min plats."},
		Capture: Text{"Crunch, like carrots!", "Knack, wie Möhren!", "Knaprigt som morötter!"},
		Won: [2]Text{
			{"Hoppity hooray!", "Hoppel-hurra!", "Hoppsan, hurra!"},
			{"I won! Race again?", "Gewonnen! Noch ein Rennen?", "Jag vann! Ett lopp till?"},
		},
		Lost: [2]Text{
			{"A carrot for you!", "Eine Möhre für dich!", "En morot till dig!"},
			{"Too quick for me!", "Zu flink für mich!", "För kvickt för mig!"},
		},
		Drawn: Text{"Ear to ear!", "Ohr an Ohr!", "Öra mot öra!"},
	}
	HedgehogVoice = Voice{
		Hello:   Text{"Mind my prickles!", "Vorsicht, ich pikse!", "Akta, jag sticks!"},
		Worry:   Text{"Time to curl up!", "Schnell einrollen!", "Dags att rulla ihop sig!"},
		Block:   Text{"Prickles in the way!", "Stacheln im Weg!", "Taggar i vägen!"},
		Capture: Text{"Stuck on my spines!", "Aufgepikst!", "Fast på mina taggar!"},
		Won: [2]Text{
			{"Slow and steady!", "Eile mit Weile!", "Sakta men säkert!"},
			{"Snuffle! Try again?", "Schnüff! Noch ein Versuch?", "Snörvel! Försök igen?"},
		},
		Lost: [2]Text{
			{"Have my apple!", "Nimm meinen Apfel!", "Ta mitt äpple!"},
			{"Past all my prickles!", "An allen Stacheln vorbei!", "Förbi alla mina taggar!"},
		},
		Drawn: Text{"A cosy draw.", "Ein gemütliches Remis.", "Oavgjort, så mysigt."},
	}
	FoxVoice = Voice{
		Hello:   Text{"Fancy a trick or two?", "Lust auf ein paar Tricks?", "Sugen på lite knep?"},
		Worry:   Text{"Hey, that's my trick!", "He, das ist mein Trick!", "Du, det är mitt knep!"},
		Block:   Text{"I smelled that one!", "Das hab ich gerochen!", "Det där nosade jag upp!"},
		Capture: Text{"Now you see them…", "Schwups, weg sind sie!", "Vips, så var de borta!"},
		Won: [2]Text{
			{"Sly, aren't I?", "Schlau, was?", "Listigt, va?"},
			{"Your turn to trick me!", "Jetzt trickst du mich aus!", "Nu får du lura mig!"},
		},
		Lost: [2]Text{
			{"You outfoxed me!", "Du bist ja ein Fuchs!", "Du överlistade mig!"},
			{"I bow my tail to you.", "Ich ziehe den Hut!", "Jag bugar med svansen."},
		},
		Drawn: Text{"Two sly foxes!", "Zwei schlaue Füchse!", "Två listiga rävar!"},
	}
	MagpieVoice = Voice{
		Hello:   Text{"Ooh, shiny pieces!", "Oh, wie das glänzt!", "Åh, vad det glittrar!"},
		Worry:   Text{"Oh, my feathers!", "Ach, meine Federn!", "Oj, mina fjädrar!"},
		Block:   Text{"That spot's mine!", "Der Platz ist meiner!", "Den platsen är min!"},
		Capture: Text{"Mine! All mine!", "Meins! Alles meins!", "Mina! Bara mina!"},
		Won: [2]Text{
			{"A win for my nest!", "Ein Sieg für mein Nest!", "En vinst till mitt bo!"},
			{"So shiny! Again?", "Glänzend! Noch mal?", "Så blankt! Igen?"},
		},
		Lost: [2]Text{
			{"You really sparkle!", "Glänzend gespielt!", "Glänsande spelat!"},
			{"The treasure is yours.", "Der Schatz gehört dir.", "Skatten är din."},
		},
		Drawn: Text{"Half the treasure each!", "Halbe-halbe beim Schatz!", "Halva skatten var!"},
	}
	WolfVoice = Voice{
		Hello:   Text{"Awoo! Ready?", "Auuu! Bereit?", "Aooo! Redo?"},
		Worry:   Text{"My fur stands on end!", "Mir sträubt sich das Fell!", "Pälsen reser sig!"},
		Block:   Text{"I'm on your trail.", "Ich bin dir auf der Spur.", "Jag är dig på spåren."},
		Capture: Text{"Snap! Got them.", "Schnapp! Erwischt.", "Naffs! Där fick jag dem."},
		Won: [2]Text{
			{"Awoooo! My game!", "Auuuu! Mein Spiel!", "Aoooo! Mitt parti!"},
			{"Good hunt. Another?", "Gute Jagd. Noch eine?", "Bra jakt. En till?"},
		},
		Lost: [2]Text{
			{"You lead the pack!", "Du führst das Rudel an!", "Du leder flocken!"},
			{"I howl in your honour!", "Ich heule dir zu Ehren!", "Jag ylar till din ära!"},
		},
		Drawn: Text{"We run side by side.", "Wir laufen Seite an Seite.", "Vi springer sida vid sida."},
	}
	BoarVoice = Voice{
		Hello:   Text{"Snort! Here I come!", "Grunz! Ich komme!", "Nöff! Här kommer jag!"},
		Worry:   Text{"Whoa! Brakes!", "Hoppla! Bremsen!", "Hoppsan! Bromsa!"},
		Block:   Text{"Bump! I'm here now.", "Rums! Hier steh ich.", "Duns! Här står jag."},
		Capture: Text{"Dug them up!", "Ausgebuddelt!", "Uppbökade!"},
		Won: [2]Text{
			{"Full speed ahead!", "Volle Kraft voraus!", "Full fart framåt!"},
			{"Snort! Another round?", "Grunz! Noch eine Runde?", "Nöff! En runda till?"},
		},
		Lost: [2]Text{
			{"Oof! Well played!", "Uff! Saustark gespielt!", "Puh! Svinbra spelat!"},
			{"You stopped me cold!", "Du hast mich gestoppt!", "Du fick stopp på mig!"},
		},
		Drawn: Text{"Snout to snout!", "Rüssel an Rüssel!", "Tryne mot tryne!"},
	}
	BearVoice = Voice{
		Hello:   Text{"No hurry, my friend.", "Nur mit der Ruhe.", "Ingen brådska, min vän."},
		Worry:   Text{"Oh! That woke me up.", "Oh! Jetzt bin ich wach.", "Oj! Nu vaknade jag."},
		Block:   Text{"I'll just sit here.", "Ich setz mich mal hierhin.", "Jag sätter mig här."},
		Capture: Text{"A pawful for me.", "Eine Tatze voll für mich.", "En ram full till mig."},
		Won: [2]Text{
			{"Sweet as honey.", "Süß wie Honig.", "Sött som honung."},
			{"A hug, then another go?", "Umarmung, dann noch mal?", "En kram, och en gång till?"},
		},
		Lost: [2]Text{
			{"You earned the honey.", "Der Honig ist deiner.", "Du förtjänar honungen."},
			{"A bear hug for you!", "Bärenstark von dir!", "En björnkram till dig!"},
		},
		Drawn: Text{"A draw. Nap time!", "Remis. Zeit fürs Nickerchen!", "Oavgjort. Dags att slumra!"},
	}
	OwlVoice = Voice{
		Hello:   Text{"Hoo! Let us think.", "Huhu! Denken wir nach.", "Hoho! Låt oss tänka."},
		Worry:   Text{"Hoo! Most alarming.", "Huch! Höchst bedenklich.", "Hoho! Högst oroande."},
		Block:   Text{"I have read about that.", "Davon habe ich gelesen.", "Det där har jag läst om."},
		Capture: Text{"For my collection.", "Für meine Sammlung.", "Till min samling."},
		Won: [2]Text{
			{"Every game teaches us.", "Jede Partie lehrt etwas.", "Varje parti lär oss något."},
			{"Hoo! Shall we review it?", "Huhu! Sehen wir es uns an?", "Hoho! Ska vi gå igenom det?"},
		},
		Lost: [2]Text{
			{"Today you taught me.", "Heute lerne ich von dir.", "I dag lärde jag mig av dig."},
			{"Wisely played!", "Weise gespielt!", "Klokt spelat!"},
		},
		Drawn: Text{"Equally wise, we two.", "Gleich weise, wir zwei.", "Lika kloka, vi två."},
	}
	LynxVoice = Voice{
		Hello:   Text{"I have my eye on you.", "Ich hab dich im Blick.", "Jag håller ögonen på dig."},
		Worry:   Text{"My ears are twitching!", "Meine Pinsel zittern!", "Tofsarna darrar!"},
		Block:   Text{"I spotted that.", "Das hab ich erspäht.", "Det där såg jag."},
		Capture: Text{"Pounce!", "Abgeluchst!", "Ett språng, och mina!"},
		Won: [2]Text{
			{"Purr. On soft paws.", "Schnurr. Auf leisen Pfoten.", "Purr. På tysta tassar."},
			{"Purr. Chase me again?", "Schnurr. Jagst du mich noch mal?", "Purr. Jaga mig igen?"},
		},
		Lost: [2]Text{
			{"What sharp eyes!", "Du hast Luchsaugen!", "Vilken skarp blick!"},
			{"You crept up on me!", "Gut angeschlichen!", "Du smög dig på mig!"},
		},
		Drawn: Text{"Not a whisker between us.", "Kein Schnurrhaar Abstand.", "Inte ett morrhår skiljer oss."},
	}
	EagleVoice = Voice{
		Hello:   Text{"Let's fly high!", "Hoch hinaus!", "Nu flyger vi högt!"},
		Worry:   Text{"Storm ahead!", "Sturm voraus!", "Storm i sikte!"},
		Block:   Text{"I saw it from above.", "Von oben gesehen!", "Jag såg det från ovan."},
		Capture: Text{"Swoop!", "Sturzflug!", "Störtdykning!"},
		Won: [2]Text{
			{"The sky is mine today.", "Heute gehört mir der Himmel.", "I dag är himlen min."},
			{"Spread your wings again!", "Breite die Flügel wieder aus!", "Bred ut vingarna igen!"},
		},
		Lost: [2]Text{
			{"You flew higher!", "Du bist höher geflogen!", "Du flög högre!"},
			{"I salute you.", "Meine Hochachtung.", "Jag gör honnör."},
		},
		Drawn: Text{"Wing to wing.", "Flügel an Flügel.", "Vinge mot vinge."},
	}
	DragonVoice = Voice{
		Hello:   Text{"Welcome, brave one!", "Willkommen in meiner Höhle!", "Välkommen, du tappre!"},
		Worry:   Text{"It's getting hot here!", "Hier wird es heiß!", "Nu hettar det till!"},
		Block:   Text{"None shall pass here.", "Hier wache ich.", "Här vaktar jag."},
		Capture: Text{"More for my hoard!", "Mehr für meinen Hort!", "Mer till min skatt!"},
		Won: [2]Text{
			{"Bravely fought!", "Tapfer gekämpft!", "Tappert kämpat!"},
			{"My cave is always open.", "Meine Höhle steht dir offen.", "Min grotta är alltid öppen."},
		},
		Lost: [2]Text{
			{"You tamed the dragon!", "Du hast den Drachen gezähmt!", "Du tämjde draken!"},
			{"Songs will tell of this!", "Davon wird man singen!", "Om detta ska det sjungas!"},
		},
		Drawn: Text{"A match for a dragon!", "Einem Drachen ebenbürtig!", "Jämbördig med en drake!"},
	}
)
