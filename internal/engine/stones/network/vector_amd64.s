//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "vector_amd64.h"

// An embedding takes two registers, and a gate or one colour's link one. Colour is 0 or 32.
#define HALF(off) FEATURES(VMOVDQU, off, Y15, Y4)
#define HEARD(place, colour, to) ROUND(VMOVDQU, place, colour, to)

// SPEAK puts into Y5 the link that the features in Y4 make through the gate of a row.
#define SPEAK(row) VPMULHRSW tables_speak(SI)(row*1), Y4, Y5
#define KEEP(place, colour) VMOVDQU Y5, (colour+192)(place)

// LINK replaces a link. It gives how much that changed, and the sum of those round it.
#define LINK(row, place, colour, change, others) \
	SPEAK(row);                             \
	VPSUBW (colour+192)(place), Y5, change; \
	KEEP(place, colour);                    \
	HEARD(place, colour, others)

// PAIRS adds Y6 times Y7, and Y8 times Y9, to the totals of channels 0-3 and 8-11, and to those of the others.
#define PAIRS(low, high) \
	VPUNPCKLWD Y8, Y6, Y5; VPUNPCKLWD Y9, Y7, Y14; VPMADDWD Y5, Y14, Y5; VPADDD Y5, low, low; \
	VPUNPCKHWD Y8, Y6, Y5; VPUNPCKHWD Y9, Y7, Y14; VPMADDWD Y5, Y14, Y5; VPADDD Y5, high, high

#define TAKE(first, second) HALF(32); VPSUBW Y4, second, second; HALF(0); VPSUBW Y4, first, first

#define GIVE(first, second, colour, low, high) \
	HALF(32); VPADDW Y4, second, second; HALF(0); VPADDW Y4, first, first;            \
	LINK(R8, BX, colour, Y6, Y7);   LINK(R9, DX, colour, Y8, Y9);   PAIRS(low, high); \
	LINK(R10, R12, colour, Y6, Y7); LINK(R11, R13, colour, Y8, Y9); PAIRS(low, high)

#define LOAD(from) VMOVDQU (from), Y0; VMOVDQU 32(from), Y1; VMOVDQU 64(from), Y2; VMOVDQU 96(from), Y3

// ADD_PAIRS puts a colour's totals in order, and adds them to those of the sum at AX.
#define ADD_PAIRS(off, low, high) \
	VPERM2I128 $0x20, high, low, Y4; VPADDD (Sum_pairs+off)(AX), Y4, Y4;    VMOVDQU Y4, (Sum_pairs+off)(AX); \
	VPERM2I128 $0x31, high, low, Y4; VPADDD (Sum_pairs+off+32)(AX), Y4, Y4; VMOVDQU Y4, (Sum_pairs+off+32)(AX)

// func updateAVX2(sum *Sum, l *Links, t *tables, changes []Change)
TEXT ·updateAVX2(SB), NOSPLIT, $0-48
	MOVQ  sum+0(FP), AX
	LOAD(AX)
	MOVQ  l+8(FP), AX
	MOVQ  t+16(FP), SI
	MOVQ  changes_base+24(FP), DI
	MOVQ  changes_len+32(FP), CX
	LIFTS(Y15)
	VPXOR Y10, Y10, Y10
	VPXOR Y11, Y11, Y11
	VPXOR Y12, Y12, Y12
	VPXOR Y13, Y13, Y13
	JMP   test

next:
	ROWS(Change_Before)
	TAKE(Y0, Y1)
	SWAP
	TAKE(Y2, Y3)
	ROWS(Change_After)
	PLACES(Change_Places)
	GIVE(Y0, Y1, 0, Y10, Y11)
	SWAP
	GIVE(Y2, Y3, 32, Y12, Y13)
	ADDQ $Change__size, DI

test:
	DECQ    CX
	JGE     next
	MOVQ    sum+0(FP), AX
	VMOVDQU Y0, (AX)
	VMOVDQU Y1, 32(AX)
	VMOVDQU Y2, 64(AX)
	VMOVDQU Y3, 96(AX)
	ADD_PAIRS(0, Y10, Y11)
	ADD_PAIRS(64, Y12, Y13)
	VZEROUPPER
	RET

#define RELINK(colour) \
	HALF(0);                                                     \
	SPEAK(R8);  KEEP(BX, colour);  SPEAK(R9);  KEEP(DX, colour); \
	SPEAK(R10); KEEP(R12, colour); SPEAK(R11); KEEP(R13, colour)

// func undoAVX2(l *Links, t *tables, changes []Change)
TEXT ·undoAVX2(SB), NOSPLIT, $0-40
	MOVQ   l+0(FP), AX
	MOVQ   t+8(FP), SI
	MOVQ   changes_len+24(FP), CX
	IMUL3Q $Change__size, CX, DI
	ADDQ   changes_base+16(FP), DI
	LIFTS(Y15)
	JMP    test

next:
	SUBQ $Change__size, DI
	ROWS(Change_Before)
	PLACES(Change_Places)
	RELINK(0)
	SWAP
	RELINK(32)

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// LISTEN puts into to what a place hears through the gate of a row.
#define LISTEN(row, place, colour, to) HEARD(place, colour, to); VPMULHRSW tables_listen(SI)(row*1), to, to

// WEIGH gives a colour's part of the merit, in eight numbers.
#define WEIGH(first, second, colour, heard, to) \
	LISTEN(R8, BX, colour, to);                            \
	LISTEN(R9, DX, colour, Y4);   VPADDW Y4, to, to;       \
	LISTEN(R10, R12, colour, Y4); VPADDW Y4, to, to;       \
	LISTEN(R11, R13, colour, Y4); VPADDW Y4, to, to;       \
	VPMADDWD to, heard, to;                                \
	HALF(0);  VPMADDWD Y4, first, Y4;  VPADDD Y4, to, to;  \
	HALF(32); VPMADDWD Y4, second, Y4; VPADDD Y4, to, to

// func rateAVX2(merits []int32, l *Links, t *tables, w *view, spots []Spot)
TEXT ·rateAVX2(SB), NOSPLIT, $0-72
	MOVQ    w+40(FP), AX
	LOAD(AX)
	VMOVDQU 128(AX), Y8
	VMOVDQU 160(AX), Y9
	MOVQ    merits_base+0(FP), R15
	MOVQ    l+24(FP), AX
	MOVQ    t+32(FP), SI
	MOVQ    spots_base+48(FP), DI
	MOVQ    spots_len+56(FP), CX
	LIFTS(Y15)
	JMP     test

next:
	ROWS(Spot_Patterns)
	PLACES(Spot_Places)
	WEIGH(Y0, Y1, 0, Y8, Y5)
	SWAP
	WEIGH(Y2, Y3, 32, Y9, Y6)
	VPADDD Y6, Y5, Y5
	TOTAL
	ADDQ   $Spot__size, DI

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// FINISH scales 16 totals down, and stores them at off(BX) as 16-bit numbers no less than Y5's.
#define FINISH(low, high, off) \
	VPSRAD    $10, low, low;   \
	VPSRAD    $10, high, high; \
	VPACKSSDW high, low, low;  \
	VPERMQ    $0xd8, low, low; \
	VPMAXSW   Y5, low, low;    \
	VMOVDQU   low, off(BX)

// func forwardAVX2(out *signals, l *layer, in []signals, floor int16)
TEXT ·forwardAVX2(SB), NOSPLIT, $0-42
	MOVQ out+0(FP), BX
	MOVQ l+8(FP), SI
	MOVQ in_base+16(FP), DI
	MOVQ in_len+24(FP), CX
	SHLQ $5, CX
	LOAD(SI)

next:
	ADDQ         $128, SI
	VPBROADCASTD (DI), Y5
	VPMADDWD     (SI), Y5, Y4;   VPADDD Y4, Y0, Y0
	VPMADDWD     32(SI), Y5, Y4; VPADDD Y4, Y1, Y1
	VPMADDWD     64(SI), Y5, Y4; VPADDD Y4, Y2, Y2
	VPMADDWD     96(SI), Y5, Y4; VPADDD Y4, Y3, Y3
	ADDQ         $4, DI
	SUBQ         $2, CX
	JG           next

	MOVWLZX      floor+40(FP), AX
	VMOVD        AX, X5
	VPBROADCASTW X5, Y5
	FINISH(Y0, Y1, 0)
	FINISH(Y2, Y3, 32)
	VZEROUPPER
	RET
