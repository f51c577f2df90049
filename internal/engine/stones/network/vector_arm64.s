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

// A row is 64 bytes, or four registers, and so are a place's two links. R1 points to the embeddings, R8 to the gates in use,
// R7 to the links, and R2 to the next change or spot. R4 holds its patterns, R6 its places, and V31 four lifts in every lane.
#define LIFTS MOVD $512, R5; VDUP R5, V31.H8

// ROW points R5 to the row or the place, among those at base, whose number lies at a bit of from.
#define ROW(from, bit, base) UBFX $bit, from, $16, R5; ADD R5<<6, base, R5

#define ADDROW(bit) \
	ROW(R4, bit, R1);                            \
	VLD1 (R5), [V20.H8, V21.H8, V22.H8, V23.H8]; \
	VADD V20.H8, V16.H8, V16.H8;                 \
	VADD V21.H8, V17.H8, V17.H8;                 \
	VADD V22.H8, V18.H8, V18.H8;                 \
	VADD V23.H8, V19.H8, V19.H8

// FEATURES puts those of the patterns into V16 to V19.
#define FEATURES \
	ROW(R4, 0, R1);                              \
	VLD1 (R5), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	ADDROW(16); ADDROW(32); ADDROW(48);          \
	UQSUB(31, 16, 16); UQSUB(31, 17, 17);        \
	UQSUB(31, 18, 18); UQSUB(31, 19, 19)

// SWAP turns the patterns and the links into the other colour's. R9 holds the bits in which the links' addresses differ.
#define SWAP EOR $0x0001000100010001, R4, R4; EOR R9, R7, R7
#define START(gates) ADD $gates, R1, R8; ADD $32, R7, R9; EOR R7, R9, R9; LIFTS

// COUNT applies op to four registers with the features.
#define COUNT(op, a, b, c, d) FEATURES; op V16.H8, a, a; op V17.H8, b, b; op V18.H8, c, c; op V19.H8, d, d

// GATE multiplies two registers by the gate of an axis, into V26 and V27.
#define GATE(bit, m, n) UBFX $bit, R4, $16, R5; ADD R5<<5, R8, R5; VLD1 (R5), [V26.H8, V27.H8]; SQRDMULH(m, 26, 26); SQRDMULH(n, 27, 27)

#define HEAR(off) FLDPQ off(R5), (F20, F21); VADD V20.H8, V24.H8, V24.H8; VADD V21.H8, V25.H8, V25.H8

// HEARD adds up the links round the place on an axis, into V24 and V25, and leaves R5 at the first.
#define HEARD(bit) ROW(R6, bit, R7); FLDPQ (R5), (F24, F25); HEAR(64); HEAR(128); HEAR(256); HEAR(320); HEAR(384)

// LINK replaces the link on an axis, and adds its change times those round it to four registers.
#define LINK(bit, a, b, c, d) \
	GATE(bit, 16, 17);                                        \
	HEARD(bit);                                               \
	FLDPQ 192(R5), (F20, F21);                                \
	FSTPQ (F26, F27), 192(R5);                                \
	VSUB V20.H8, V26.H8, V26.H8; VSUB V21.H8, V27.H8, V27.H8; \
	SMLAL(24, 26, a); SMLAL2(24, 26, b); SMLAL(25, 27, c); SMLAL2(25, 27, d)

#define LINKS(a, b, c, d) LINK(0, a, b, c, d); LINK(16, a, b, c, d); LINK(32, a, b, c, d); LINK(48, a, b, c, d)

// LOAD fills V0 to V7, and moves from past what it read.
#define LOAD(from) \
	VLD1.P 64(from), [V0.H8, V1.H8, V2.H8, V3.H8]; \
	VLD1.P 64(from), [V4.H8, V5.H8, V6.H8, V7.H8]

// func update(sum *Sum, l *Links, t *tables, changes []Change)
TEXT ·update(SB), NOSPLIT, $0-48
	MOVD   sum+0(FP), R0
	MOVD   l+8(FP), R7
	MOVD   t+16(FP), R1
	MOVD   changes_base+24(FP), R2
	MOVD   changes_len+32(FP), R3
	START(tables_speak)
	MOVD   R0, R6
	LOAD(R6)
	VLD1.P 64(R6), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1   (R6), [V12.S4, V13.S4, V14.S4, V15.S4]
	CBZ    R3, done

next:
	MOVD Change_Before(R2), R4
	COUNT(VSUB, V0.H8, V1.H8, V2.H8, V3.H8)
	SWAP
	COUNT(VSUB, V4.H8, V5.H8, V6.H8, V7.H8)
	SWAP
	MOVD Change_After(R2), R4
	MOVD Change_Places(R2), R6
	COUNT(VADD, V0.H8, V1.H8, V2.H8, V3.H8)
	LINKS(8, 9, 10, 11)
	SWAP
	COUNT(VADD, V4.H8, V5.H8, V6.H8, V7.H8)
	LINKS(12, 13, 14, 15)
	SWAP
	ADD  $Change__size, R2
	SUB  $1, R3
	CBNZ R3, next

done:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(R0)
	VST1   [V12.S4, V13.S4, V14.S4, V15.S4], (R0)
	RET

#define RELINK(bit) GATE(bit, 16, 17); ROW(R6, bit, R7); FSTPQ (F26, F27), 192(R5)
#define RELINKS FEATURES; RELINK(0); RELINK(16); RELINK(32); RELINK(48); SWAP

// func undo(l *Links, t *tables, changes []Change)
TEXT ·undo(SB), NOSPLIT, $0-40
	MOVD l+0(FP), R7
	MOVD t+8(FP), R1
	MOVD changes_base+16(FP), R2
	MOVD changes_len+24(FP), R3
	START(tables_speak)
	MOVD $Change__size, R5
	MADD R5, R2, R3, R2
	CBZ  R3, done

next:
	SUB  $Change__size, R2
	MOVD Change_Before(R2), R4
	MOVD Change_Places(R2), R6
	RELINKS
	RELINKS
	SUB  $1, R3
	CBNZ R3, next

done:
	RET

// WEIGH adds the products of two registers to V28 and V29.
#define WEIGH(m, n) SMLAL(m, n, 28); SMLAL2(m, n, 29)

// LISTEN weighs what is heard along an axis.
#define LISTEN(bit, e, f) HEARD(bit); GATE(bit, 24, 25); WEIGH(e, 26); WEIGH(f, 27)

// MERIT weighs a colour's features by four registers, and what it hears by two.
#define MERIT(a, b, c, d, e, f) \
	FEATURES;                                                              \
	WEIGH(a, 16); WEIGH(b, 17); WEIGH(c, 18); WEIGH(d, 19);                \
	LISTEN(0, e, f); LISTEN(16, e, f); LISTEN(32, e, f); LISTEN(48, e, f); \
	SWAP

// func rate(merits []int32, l *Links, t *tables, w *view, spots []Spot)
TEXT ·rate(SB), NOSPLIT, $0-72
	MOVD merits_base+0(FP), R0
	MOVD l+24(FP), R7
	MOVD t+32(FP), R1
	MOVD w+40(FP), R6
	MOVD spots_base+48(FP), R2
	MOVD spots_len+56(FP), R3
	START(tables_listen)
	LOAD(R6)
	VLD1 (R6), [V8.H8, V9.H8, V10.H8, V11.H8]
	CBZ  R3, done

next:
	VEOR   V28.B16, V28.B16, V28.B16
	VEOR   V29.B16, V29.B16, V29.B16
	LDP.P  Spot__size(R2), (R4, R6)
	MERIT(0, 1, 2, 3, 8, 9)
	MERIT(4, 5, 6, 7, 10, 11)
	VADD   V29.S4, V28.S4, V28.S4
	VADDV  V28.S4, V28
	VST1.P V28.S[0], 4(R0)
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
