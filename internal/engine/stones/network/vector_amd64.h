// What the AVX2 and the AVX-512 code share. SI points to the tables, and DI to the next change or spot.

// OFFSETS puts the four patterns or places at off(DI) into registers, shifted left.
#define OFFSETS(off, bits, a, b, c, d) \
	MOVWQZX off+0(DI), a; SHLQ $bits, a; \
	MOVWQZX off+2(DI), b; SHLQ $bits, b; \
	MOVWQZX off+4(DI), c; SHLQ $bits, c; \
	MOVWQZX off+6(DI), d; SHLQ $bits, d

// ROWS gives the offsets of four patterns' gates. Those of their embeddings are twice as large.
#define ROWS(off) OFFSETS(off, 5, R8, R9, R10, R11)

// SWAP turns the rows into the other colour's.
#define SWAP XORQ $32, R8; XORQ $32, R9; XORQ $32, R10; XORQ $32, R11

// PLACES points BX, DX, R12 and R13 to the first link within earshot on each axis, among those at AX.
#define PLACES(off) OFFSETS(off, 6, BX, DX, R12, R13); ADDQ AX, BX; ADDQ AX, DX; ADDQ AX, R12; ADDQ AX, R13

// LIFTS fills a register with the four lifts that FEATURES takes off.
#define LIFTS(to) MOVQ $512, DX; VMOVQ DX, X15; VPBROADCASTW X15, to

// FEATURES fills a register with those of the rows, from off on.
#define FEATURES(move, off, lifts, to) \
	move     off(SI)(R8*2), to;      \
	VPADDW   off(SI)(R9*2), to, to;  \
	VPADDW   off(SI)(R10*2), to, to; \
	VPADDW   off(SI)(R11*2), to, to; \
	VPSUBUSW lifts, to, to

// ROUND fills a register with the sum of the links round a place, from off on.
#define ROUND(move, place, off, to) \
	move   (off)(place), to;         \
	VPADDW (off+64)(place), to, to;  \
	VPADDW (off+128)(place), to, to; \
	VPADDW (off+256)(place), to, to; \
	VPADDW (off+320)(place), to, to; \
	VPADDW (off+384)(place), to, to

// TOTAL adds up Y5's eight numbers, and stores that as the next merit at R15.
#define TOTAL \
	VEXTRACTI128 $1, Y5, X4; VPADDD X4, X5, X5; \
	VPSHUFD $0x4e, X5, X4;   VPADDD X4, X5, X5; \
	VPSHUFD $0xb1, X5, X4;   VPADDD X4, X5, X5; \
	VMOVD X5, (R15);         ADDQ $4, R15
