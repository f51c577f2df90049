package landscape

import (
	"slices"

	"fiverow/internal/engine/animal"
)

// land is how an animal's country looks.
type land struct {
	near, far colour // the ground at its beginning and at its end
	sand, sky colour
	house     func(pen)
	sights    []prop // each stands here and there
	trees     []prop // frame the way
	plants    []prop // stand between them
	litter    []prop
	border    border // to the next land
}

// lands are in the order of [animal.All].
var lands = [...]land{{
	near: 0x9ad85c, far: 0xc4e46a, sand: 0xf6e0a4, sky: 0x7fd0f6, house: toadstoolHouse,
	sights: []prop{{windmill, cream, red}, {haystacks, gold, 0}, {pond, water, 0xe8dc9c}},
	trees:  []prop{{tree, 0x5cbf4e, 0}, {tree, 0x86cc44, 0}, {poplar, 0x4cb05a, bark}},
	plants: []prop{{flowers, white, gold}, {sunflower, gold, bark}, {bush, 0x62c050, 0}, {flowers, 0xff6a5a, ink}},
	litter: []prop{{petals, white, gold}, {petals, lamplight, 0xf09a1e}},
	border: border{river, water},
}, {
	near: 0x7cd488, far: 0xa6e494, sand: 0xf8e4bc, sky: 0x9adcf4, house: burrow,
	sights: []prop{{patch, 0xa8744a, 0}, {haystacks, gold, 0}, {fence, white, 0}},
	trees:  []prop{{tree, 0xffa8c8, white}, {tree, 0xffc8dc, 0}, {poplar, 0x5cc474, bark}},
	plants: []prop{{flowers, 0xff8ab4, lamplight}, {bush, 0x4cb868, 0xffc8dc}, {flowers, 0xa890f4, white}},
	litter: []prop{{leaves, 0xffd0e0, white}, {petals, 0xffc0d8, white}},
	border: border{cliff, 0xc8935c},
}, {
	near: 0xb8dc60, far: 0xe0ec7c, sand: 0xfae6b4, sky: 0xffd8a0, house: appleHouse,
	sights: []prop{{patch, 0xa8744a, 0}, {pond, water, 0xece0a0}, {fence, timber, 0}},
	trees:  []prop{{tree, 0x6cb440, red}, {tree, 0x94bc3c, gold}, {tree, 0x54a44a, red}},
	plants: []prop{{pumpkin, 0xff9a2e, 0}, {sunflower, gold, bark}, {bush, 0x7cb040, 0x7a5ad0}, {toadstools, bark, 0}},
	litter: []prop{{pebbles, red, 0}, {leaves, 0x94b040, 0xf0b030}},
	border: border{river, water},
}, {
	near: 0xfcb458, far: 0xffd078, sand: 0xfff0cc, sky: 0x8fdce0, house: foxDen,
	sights: []prop{{pond, water, 0xf8e0a0}, {logs, 0, 0}},
	trees:  []prop{{tree, 0xf47a2a, 0}, {tree, 0xe04a34, 0}, {poplar, 0xffc030, cream}},
	plants: []prop{{toadstools, red, 0}, {stump, 0, 0}, {bush, 0xd8682c, 0}, {bush, 0xa8a838, red}},
	litter: []prop{{leaves, 0xe0582c, 0xf88a2a}, {leaves, 0xc8402c, lamplight}},
	border: border{cliff, 0xc8a088},
}, {
	near: 0x6cd0b0, far: 0x9ce6c4, sand: 0xf6f0d4, sky: 0xa8e4fa, house: magpieTree,
	sights: []prop{{pond, water, 0xe4f0cc}, {pond, water, 0xe4f0cc}, {hoard, 0, 0}},
	trees:  []prop{{poplar, 0xa4dc64, white}, {poplar, 0x44b890, white}, {poplar, 0x74cc74, white}},
	plants: []prop{{crystals, 0x6ab8ff, 0}, {reeds, 0x3ca878, bark}, {flowers, 0x6a9cf8, white}, {rock, 0xd0d4e0, 0}},
	litter: []prop{{glints, white, 0}, {petals, white, 0x6a9cf8}},
	border: border{river, 0x4cb4f0},
}, {
	near: 0xa098d4, far: 0xbcb0e4, sand: 0xeee4e4, sky: 0x7a74d0, house: wolfCave,
	sights: []prop{{crag, 0x9a9cb8, 0xc8a4e8}, {menhir, granite, 0x6a5ab8}, {menhir, granite, 0x6a5ab8}},
	trees:  []prop{{pine, 0x4a7c98, 0}, {pine, 0x5c6ca8, 0}, {pine, 0x3c6c84, 0}},
	plants: []prop{{bush, 0xc478d8, 0xf4d0ff}, {rock, granite, 0x8cb890}, {bush, 0x9a68d0, 0}, {menhir, granite, 0x6a5ab8}},
	litter: []prop{{petals, 0xe8c4fa, 0xa060c8}, {pebbles, 0xd4d0e8, 0}},
	border: border{cliff, 0x9494b0},
}, {
	near: 0x90ac50, far: 0xb4c464, sand: 0xe8cc98, sky: 0xd0e8a8, house: boarHut,
	sights: []prop{{pond, 0x9a6c48, 0xc0a468}, {pond, 0x9a6c48, 0xc0a468}, {logs, 0, 0}},
	trees:  []prop{{tree, 0x5c9038, 0xc88a48}, {tree, 0x7ca034, 0}, {tree, 0x488444, 0}},
	plants: []prop{{reeds, 0x6ca03c, bark}, {stump, 0, 0}, {toadstools, 0xe8a040, 0}, {rock, 0xa8a498, 0x7cb040}},
	litter: []prop{{pebbles, 0xa87442, 0}, {leaves, 0x6c8c34, 0xc8b050}},
	border: border{river, 0x4cbcc8},
}, {
	near: 0x4cac6c, far: 0x7cc878, sand: 0xecd4a0, sky: 0x86c5f5, house: bearCabin,
	sights: []prop{{lake, 0xb4e8fa, 0}, {hive, gold, 0}, {logs, 0, 0}},
	trees:  []prop{{pine, 0x2c8c5c, 0}, {pine, 0x44a050, 0}, {pine, 0x247864, snow}},
	plants: []prop{{bush, 0x3c9c54, 0x5a6af0}, {toadstools, red, 0}, {bush, 0x54ac48, red}, {rock, granite, 0x74c058}},
	litter: []prop{{petals, white, gold}, {pebbles, 0xb8d4a8, 0}},
	border: border{cliff, 0x8888a8},
}, {
	near: 0x3c4c98, far: 0x5464b4, sand: 0xb4b4e8, sky: 0x242c70, house: owlTower,
	sights: []prop{{pond, 0x6a9cf0, 0x6c78c4}, {lantern, 0, 0}, {lantern, 0, 0}},
	trees:  []prop{{tree, 0x3c78b0, 0}, {tree, 0x6a58c0, lamplight}, {pine, 0x2c6490, 0}},
	plants: []prop{{toadstools, 0x4cd8e8, 0x7af0ff}, {lantern, 0, 0}, {bush, 0x4468b8, 0}, {toadstools, 0xe070e0, 0xf8a0ff}},
	litter: []prop{{glints, lamplight, 0}, {glints, 0x9af0ff, 0}},
	border: border{river, 0x9adcf8},
}, {
	near: 0xd4e6f8, far: 0xf0f8ff, sand: 0xb0c8ec, sky: 0xf4b8d4, house: igloo,
	sights: []prop{{snowman, red, 0}, {lake, 0xa8e0f8, 0}, {crag, 0x94a8d0, snow}},
	trees:  []prop{{pine, 0x2f8a86, snow}, {pine, 0x4484a8, snow}, {pine, 0x3c9c88, snow}},
	plants: []prop{{rock, 0x9caccc, snow}, {crystals, 0x8cd8fa, 0}, {bush, 0xe0ecfa, red}},
	litter: []prop{{glints, white, 0}, {pebbles, white, 0}},
	border: border{cliff, 0x94c8ec},
}, {
	near: 0xf8a470, far: 0xffc890, sand: 0xfff0d4, sky: 0x74bcf4, house: eyrie,
	sights: []prop{{cloud, white, 0}, {cloud, white, 0}, {deadTree, timber, 0}},
	trees:  []prop{{crag, 0xd0704f, snow}, {crag, 0xb87868, 0xf4d0a0}, {pine, 0x6c9458, 0}},
	plants: []prop{{rock, 0xd08060, 0}, {cactus, 0x5cac6c, 0xff7aa0}, {bush, 0xb4ac54, 0}},
	litter: []prop{{pebbles, 0xc87858, 0}, {pebbles, 0xfce0b8, 0}},
	border: border{river, lava},
}, {
	near: 0x5c4470, far: 0x84587c, sand: 0xd0acb4, sky: 0x5a3890, house: dragonCastle,
	sights: []prop{{pond, lava, 0x44304c}, {hoard, 0, 0}, {pond, lava, 0x44304c}},
	trees:  []prop{{crag, 0x6c5888, 0xff8a4a}, {deadTree, 0x54384c, 0}, {crag, 0x584874, 0x9a88b8}},
	plants: []prop{{crystals, 0xc878f8, 0}, {rock, 0x7c6890, 0}, {crystals, 0x4ce0b0, 0}},
	litter: []prop{{glints, lava, 0}, {pebbles, 0x9a7ca0, 0}},
	border: border{summit, 0x6c4c80},
}}

func (l *land) grass() prop { return prop{tuft, l.near.Mix(shade, 0.26), 0} }

func landOf(a animal.Animal) *land { return &lands[max(0, slices.Index(animal.All[:], a))] }
