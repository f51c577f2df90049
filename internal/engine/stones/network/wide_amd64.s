//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "vector_amd64.h"

// With AVX-512 a register holds an embedding, or both colours' links or gates: black's, then white's.

#define GATE(table, row, to, half) VMOVDQU table(SI)(row*1), half; XORQ $32, row; VINSERTI64X4 $1, table(SI)(row*1), to, to
#define GATES(table) GATE(table, R8, Z6, Y6); GATE(table, R9, Z7, Y7); GATE(table, R10, Z8, Y8); GATE(table, R11, Z9, Y9)

// POINT puts the features of the patterns at off(DI) into Z4 and Z5, and their gates into Z6 to Z9.
#define POINT(off, table) ROWS(off); FEATURES(VMOVDQU64, 0, Z15, Z4); GATES(table); FEATURES(VMOVDQU64, 0, Z15, Z5)

// SPEAK turns the gates into the links that the features make through them.
#define SPEAK VSHUFI64X2 $0x44, Z5, Z4, Z4; VPMULHRSW Z4, Z6, Z6; VPMULHRSW Z4, Z7, Z7; VPMULHRSW Z4, Z8, Z8; VPMULHRSW Z4, Z9, Z9

// LINK replaces a place's links. It gives how much they changed, and the sum of those round them.
#define LINK(is, place, change, others) VPSUBW 192(place), is, change; VMOVDQU64 is, 192(place); ROUND(VMOVDQU64, place, 0, others)

// PAIRS adds Z10 times Z11, and Z12 times Z13, to the totals of the first four of every eight channels, and to those of the others.
#define PAIRS(low, high) \
	VPUNPCKLWD Z12, Z10, Z4; VPUNPCKLWD Z13, Z11, Z5; VPDPWSSD Z4, Z5, low; \
	VPUNPCKHWD Z12, Z10, Z4; VPUNPCKHWD Z13, Z11, Z5; VPDPWSSD Z4, Z5, high

// ADD_PAIRS puts a colour's totals in order, and adds them to those of the sum at AX.
#define ADD_PAIRS(off, halves) \
	VSHUFI64X2 $halves, Z3, Z2, Z4; VSHUFI64X2 $0xd8, Z4, Z4, Z4; \
	VPADDD (Sum_pairs+off)(AX), Z4, Z4; VMOVDQU64 Z4, (Sum_pairs+off)(AX)

// func updateAVX512(sum *Sum, l *Links, t *tables, changes []Change)
TEXT ·updateAVX512(SB), NOSPLIT, $0-48
	MOVQ      sum+0(FP), AX
	VMOVDQU64 (AX), Z0
	VMOVDQU64 64(AX), Z1
	MOVQ      l+8(FP), AX
	MOVQ      t+16(FP), SI
	MOVQ      changes_base+24(FP), DI
	MOVQ      changes_len+32(FP), CX
	LIFTS(Z15)
	VPXORD    Z2, Z2, Z2
	VPXORD    Z3, Z3, Z3
	JMP       test

next:
	ROWS(Change_Before)
	FEATURES(VMOVDQU64, 0, Z15, Z4); VPSUBW Z4, Z0, Z0
	SWAP
	FEATURES(VMOVDQU64, 0, Z15, Z5); VPSUBW Z5, Z1, Z1
	POINT(Change_After, tables_speak)
	VPADDW Z4, Z0, Z0
	VPADDW Z5, Z1, Z1
	SPEAK
	PLACES(Change_Places)
	LINK(Z6, BX, Z10, Z11);  LINK(Z7, DX, Z12, Z13);  PAIRS(Z2, Z3)
	LINK(Z8, R12, Z10, Z11); LINK(Z9, R13, Z12, Z13); PAIRS(Z2, Z3)
	ADDQ   $Change__size, DI

test:
	DECQ      CX
	JGE       next
	MOVQ      sum+0(FP), AX
	VMOVDQU64 Z0, (AX)
	VMOVDQU64 Z1, 64(AX)
	ADD_PAIRS(0, 0x44)
	ADD_PAIRS(64, 0xee)
	VZEROUPPER
	RET

// func undoAVX512(l *Links, t *tables, changes []Change)
TEXT ·undoAVX512(SB), NOSPLIT, $0-40
	MOVQ   l+0(FP), AX
	MOVQ   t+8(FP), SI
	MOVQ   changes_len+24(FP), CX
	IMUL3Q $Change__size, CX, DI
	ADDQ   changes_base+16(FP), DI
	LIFTS(Z15)
	JMP    test

next:
	SUBQ      $Change__size, DI
	POINT(Change_Before, tables_speak)
	SPEAK
	PLACES(Change_Places)
	VMOVDQU64 Z6, 192(BX)
	VMOVDQU64 Z7, 192(DX)
	VMOVDQU64 Z8, 192(R12)
	VMOVDQU64 Z9, 192(R13)

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// LISTEN turns a gate into what a place hears through it.
#define LISTEN(gate, place) ROUND(VMOVDQU64, place, 0, Z10); VPMULHRSW Z10, gate, gate

// func rateAVX512(merits []int32, l *Links, t *tables, w *view, spots []Spot)
TEXT ·rateAVX512(SB), NOSPLIT, $0-72
	MOVQ      w+40(FP), AX
	VMOVDQU64 (AX), Z0
	VMOVDQU64 64(AX), Z1
	VMOVDQU64 128(AX), Z2
	MOVQ      merits_base+0(FP), R15
	MOVQ      l+24(FP), AX
	MOVQ      t+32(FP), SI
	MOVQ      spots_base+48(FP), DI
	MOVQ      spots_len+56(FP), CX
	LIFTS(Z15)
	JMP       test

next:
	POINT(Spot_Patterns, tables_listen)
	PLACES(Spot_Places)
	LISTEN(Z6, BX)
	LISTEN(Z7, DX);  VPADDW Z7, Z6, Z6
	LISTEN(Z8, R12); VPADDW Z8, Z6, Z6
	LISTEN(Z9, R13); VPADDW Z9, Z6, Z6
	VPMADDWD      Z5, Z1, Z5
	VPDPWSSD      Z4, Z0, Z5
	VPDPWSSD      Z6, Z2, Z5
	VEXTRACTI64X4 $1, Z5, Y4
	VPADDD        Y4, Y5, Y5
	TOTAL
	ADDQ          $Spot__size, DI

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// INPUTS adds two inputs, by their weights, to the units' totals.
#define INPUTS(n, low, high) VPBROADCASTD (4*n)(DI), Z8; VPDPWSSD (128*n)(SI), Z8, low; VPDPWSSD (128*n+64)(SI), Z8, high

// FINISH adds up the four totals of 16 units, scales them down, and stores them at off(BX), no less than Y8's.
#define FINISH(a, b, c, d, off) \
	VPADDD a, b, b; VPADDD c, d, d; VPADDD b, d, d; \
	VPSRAD $10, d, d; VPMOVSDW d, Y9; VPMAXSW Y8, Y9, Y9; VMOVDQU Y9, off(BX)

// func forwardAVX512(out *signals, l *layer, in []signals, floor int16)
TEXT ·forwardAVX512(SB), NOSPLIT, $0-42
	MOVQ      out+0(FP), BX
	MOVQ      l+8(FP), SI
	MOVQ      in_base+16(FP), DI
	MOVQ      in_len+24(FP), CX
	SHLQ      $2, CX
	VMOVDQU64 (SI), Z0
	VMOVDQU64 64(SI), Z1
	ADDQ      $layer_paired, SI
	VPXOR     X2, X2, X2; VPXOR X3, X3, X3; VPXOR X4, X4, X4
	VPXOR     X5, X5, X5; VPXOR X6, X6, X6; VPXOR X7, X7, X7

next:
	INPUTS(0, Z0, Z1); INPUTS(1, Z2, Z3); INPUTS(2, Z4, Z5); INPUTS(3, Z6, Z7)
	ADDQ $512, SI
	ADDQ $16, DI
	DECQ CX
	JG   next

	MOVWLZX      floor+40(FP), AX
	VPBROADCASTW AX, Y8
	FINISH(Z0, Z2, Z4, Z6, 0)
	FINISH(Z1, Z3, Z5, Z7, 32)
	VZEROUPPER
	RET
