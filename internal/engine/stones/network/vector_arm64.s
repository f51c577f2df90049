//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Instructions that Go's assembler lacks, on 16-bit lanes. They take the registers' numbers, with the target last.
#define UQSUB(m, n, d)  WORD $(0x6e602c00 | m<<16 | n<<5 | d) // n - m, or 0
#define SMAX(m, n, d)   WORD $(0x4e606400 | m<<16 | n<<5 | d)
#define SQRDMULH(m, n, d) WORD $(0x6e60b400 | m<<16 | n<<5 | d) // the product >> 15, rounded
#define SMLAL(m, n, d)  WORD $(0x0e608000 | m<<16 | n<<5 | d) // adds the low four products to d's 32-bit lanes
#define SMLAL2(m, n, d) WORD $(0x4e608000 | m<<16 | n<<5 | d) // and the high four
#define SQSHRN(n, d)    WORD $(0x0f169400 | n<<5 | d)         // n's 32-bit lanes >> 10, saturated, into the low four
#define SQSHRN2(n, d)   WORD $(0x4f169400 | n<<5 | d)         // and into the high four

// A row is 64 bytes, or four registers. R1 points to the embeddings, and V31 holds four lifts in every lane.
#define LIFTS MOVD $512, R5; VDUP R5, V31.H8

// ROW points R5 to the embedding of a pattern in R4.
#define ROW(bit) UBFX $bit, R4, $16, R5; ADD R5<<6, R1, R5

#define ADDROW(bit) \
	ROW(bit);                                    \
	VLD1 (R5), [V20.H8, V21.H8, V22.H8, V23.H8]; \
	VADD V20.H8, V16.H8, V16.H8;                 \
	VADD V21.H8, V17.H8, V17.H8;                 \
	VADD V22.H8, V18.H8, V18.H8;                 \
	VADD V23.H8, V19.H8, V19.H8

// FEATURES puts those of the patterns in R4 into V16 to V19, and turns the patterns into the other colour's.
#define FEATURES \
	ROW(0);                                      \
	VLD1 (R5), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	ADDROW(16); ADDROW(32); ADDROW(48);          \
	UQSUB(31, 16, 16); UQSUB(31, 17, 17);        \
	UQSUB(31, 18, 18); UQSUB(31, 19, 19);        \
	EOR  $0x0001000100010001, R4, R4

// POINT applies op to V0 to V7 with the features of the next point at R2.
#define POINT(op) \
	MOVD.P 8(R2), R4;                                   \
	FEATURES;                                           \
	op V16.H8, V0.H8, V0.H8; op V17.H8, V1.H8, V1.H8;   \
	op V18.H8, V2.H8, V2.H8; op V19.H8, V3.H8, V3.H8;   \
	FEATURES;                                           \
	op V16.H8, V4.H8, V4.H8; op V17.H8, V5.H8, V5.H8;   \
	op V18.H8, V6.H8, V6.H8; op V19.H8, V7.H8, V7.H8

// LOAD fills V0 to V7, and moves from past what it read.
#define LOAD(from) \
	VLD1.P 64(from), [V0.H8, V1.H8, V2.H8, V3.H8]; \
	VLD1.P 64(from), [V4.H8, V5.H8, V6.H8, V7.H8]

// func update(sum *Sum, t *tables, changes []Change)
TEXT ·update(SB), NOSPLIT, $0-40
	MOVD sum+0(FP), R0
	MOVD t+8(FP), R1
	MOVD changes_base+16(FP), R2
	MOVD changes_len+24(FP), R3
	LIFTS
	MOVD R0, R6
	LOAD(R6)
	CBZ  R3, done

next:
	POINT(VSUB)
	POINT(VADD)
	SUB  $1, R3
	CBNZ R3, next

done:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1   [V4.H8, V5.H8, V6.H8, V7.H8], (R0)
	RET

// SPOT reads the next spot at R2: its patterns into R4, and into R6 the address of its message, among those at R7.
#define SPOT MOVHU Spot_Place(R2), R6; ADD R6<<5, R7, R6; MOVD.P Spot__size(R2), R4

// VOICE loads the message and the gate of a pattern in R4, from the voices at R8, into V20 to V23.
#define VOICE(bit) UBFX $bit, R4, $16, R5; ADD R5<<6, R8, R5; VLD1 (R5), [V20.H8, V21.H8, V22.H8, V23.H8]

#define ADDTWO VADD V20.H8, V16.H8, V16.H8; VADD V21.H8, V17.H8, V17.H8
#define CLEARTWO VEOR V16.B16, V16.B16, V16.B16; VEOR V17.B16, V17.B16, V17.B16

// func send(s *Scratch, t *tables, spots []Spot)
TEXT ·send(SB), NOSPLIT, $0-40
	MOVD s+0(FP), R7
	MOVD t+8(FP), R8
	MOVD spots_base+16(FP), R2
	MOVD spots_len+24(FP), R3
	ADD  $Scratch_messages, R7
	ADD  $tables_voices, R8
	LIFTS
	CBZ  R3, done

next:
	SPOT
	CLEARTWO
	VOICE(0); ADDTWO; VOICE(16); ADDTWO; VOICE(32); ADDTWO; VOICE(48); ADDTWO
	UQSUB(31, 16, 16); UQSUB(31, 17, 17)
	VST1 [V16.H8, V17.H8], (R6)
	SUB  $1, R3
	CBNZ R3, next

done:
	RET

// WEIGH adds the products of two registers to V24 and V25.
#define WEIGH(m, n) SMLAL(m, n, 24); SMLAL2(m, n, 25)

#define HEAR(places) ADD $(32*(places)), R6, R5; VLD1 (R5), [V20.H8, V21.H8]; ADDTWO

// LISTEN weighs what R6 hears along an axis, through the gate of a pattern in R4.
#define LISTEN(step, bit) \
	CLEARTWO;                                        \
	HEAR(-3*(step)); HEAR(-2*(step)); HEAR(-(step)); \
	HEAR(step); HEAR(2*(step)); HEAR(3*(step));      \
	VOICE(bit);                                      \
	SQRDMULH(22, 16, 16); SQRDMULH(23, 17, 17);      \
	WEIGH(6, 16); WEIGH(7, 17)

// func rate(merits []int32, t *tables, s *Scratch, spots []Spot)
TEXT ·rate(SB), NOSPLIT, $0-64
	MOVD merits_base+0(FP), R0
	MOVD t+24(FP), R1
	MOVD s+32(FP), R7
	MOVD spots_base+40(FP), R2
	MOVD spots_len+48(FP), R3
	ADD  $tables_voices, R1, R8
	LIFTS
	LOAD(R7)                    // the weights, which the messages follow
	CBZ  R3, done

next:
	VEOR   V24.B16, V24.B16, V24.B16
	VEOR   V25.B16, V25.B16, V25.B16
	SPOT
	LISTEN(1, 0)
	LISTEN(const_PlaceStride, 16)
	LISTEN(const_PlaceStride+1, 32)
	LISTEN(1-const_PlaceStride, 48)
	FEATURES
	WEIGH(0, 16); WEIGH(1, 17); WEIGH(2, 18); WEIGH(3, 19)
	FEATURES
	WEIGH(4, 16); WEIGH(5, 17)
	VADD   V25.S4, V24.S4, V24.S4
	VADDV  V24.S4, V24
	VST1.P V24.S[0], 4(R0)
	SUB    $1, R3
	CBNZ   R3, next

done:
	RET

// UNITS adds the two inputs in V24 and V25, by their next weights at R1, to eight units' totals.
#define UNITS(low, high) \
	VLD2.P 32(R1), [V16.H8, V17.H8];          \
	SMLAL(24, 16, low); SMLAL2(24, 16, high); \
	SMLAL(25, 17, low); SMLAL2(25, 17, high)

// FINISH scales eight totals down, into 16-bit numbers no less than V24's.
#define FINISH(low, high, to) SQSHRN(low, to); SQSHRN2(high, to); SMAX(24, to, to)

// func forward(out *signals, l *layer, in []signals, floor int16)
TEXT ·forward(SB), NOSPLIT, $0-42
	MOVD out+0(FP), R0
	MOVD l+8(FP), R1
	MOVD in_base+16(FP), R2
	MOVD in_len+24(FP), R3
	LSL  $5, R3
	LOAD(R1)

next:
	VLD2R.P 4(R2), [V24.H8, V25.H8]
	UNITS(0, 1); UNITS(2, 3); UNITS(4, 5); UNITS(6, 7)
	SUB     $2, R3
	CBNZ    R3, next

	MOVH floor+40(FP), R4
	VDUP R4, V24.H8
	FINISH(0, 1, 16); FINISH(2, 3, 17); FINISH(4, 5, 18); FINISH(6, 7, 19)
	VST1 [V16.H8, V17.H8, V18.H8, V19.H8], (R0)
	RET
