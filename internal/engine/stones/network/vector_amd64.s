//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A row is 64 bytes, or two registers. SI points to the tables, and Y15 holds four lifts in every lane.
#define LIFTS MOVQ $512, DX; VMOVQ DX, X15; VPBROADCASTW X15, Y15

// ROWS puts the offsets of the four patterns at off(DI) into R8 to R11.
#define ROWS(off) \
	MOVWQZX off+0(DI), R8;  SHLQ $6, R8;  \
	MOVWQZX off+2(DI), R9;  SHLQ $6, R9;  \
	MOVWQZX off+4(DI), R10; SHLQ $6, R10; \
	MOVWQZX off+6(DI), R11; SHLQ $6, R11

// SWAP turns them into the other colour's.
#define SWAP XORQ $64, R8; XORQ $64, R9; XORQ $64, R10; XORQ $64, R11

// HALF puts 16 of their features, from off on, into Y4.
#define HALF(off) \
	VMOVDQU off(SI)(R8*1), Y4;      \
	VPADDW  off(SI)(R9*1), Y4, Y4;  \
	VPADDW  off(SI)(R10*1), Y4, Y4; \
	VPADDW  off(SI)(R11*1), Y4, Y4; \
	VPSUBUSW Y15, Y4, Y4

// POINT applies op to Y0 to Y3 with the features of the point at off(DI).
#define POINT(off, op) \
	ROWS(off);               \
	HALF(0);  op Y4, Y0, Y0; \
	HALF(32); op Y4, Y1, Y1; \
	SWAP;                    \
	HALF(0);  op Y4, Y2, Y2; \
	HALF(32); op Y4, Y3, Y3

#define LOAD(from) VMOVDQU (from), Y0; VMOVDQU 32(from), Y1; VMOVDQU 64(from), Y2; VMOVDQU 96(from), Y3

// func updateAVX2(sum *Sum, t *tables, changes []Change)
TEXT ·updateAVX2(SB), NOSPLIT, $0-40
	MOVQ  sum+0(FP), AX
	MOVQ  t+8(FP), SI
	MOVQ  changes_base+16(FP), DI
	MOVQ  changes_len+24(FP), CX
	LIFTS
	LOAD(AX)
	JMP   test

next:
	POINT(0, VPSUBW)
	POINT(8, VPADDW)
	ADDQ $16, DI

test:
	DECQ    CX
	JGE     next
	VMOVDQU Y0, (AX)
	VMOVDQU Y1, 32(AX)
	VMOVDQU Y2, 64(AX)
	VMOVDQU Y3, 96(AX)
	VZEROUPPER
	RET

// PLACE points DX to the message of the spot at DI, in the scratch at AX.
#define PLACE MOVWQZX Spot_Place(DI), DX; SHLQ $5, DX; LEAQ Scratch_messages(AX)(DX*1), DX

// func sendAVX2(s *Scratch, t *tables, spots []Spot)
TEXT ·sendAVX2(SB), NOSPLIT, $0-40
	MOVQ  s+0(FP), AX
	MOVQ  t+8(FP), SI
	MOVQ  spots_base+16(FP), DI
	MOVQ  spots_len+24(FP), CX
	LIFTS
	JMP   test

next:
	ROWS(0)
	PLACE
	HALF(tables_voices)
	VMOVDQU Y4, (DX)
	ADDQ    $Spot__size, DI

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// LISTEN puts into to what DX hears along an axis, through the gate of a row.
#define LISTEN(step, row, to) \
	VMOVDQU   (-96*(step))(DX), to;     \
	VPADDW    (-64*(step))(DX), to, to; \
	VPADDW    (-32*(step))(DX), to, to; \
	VPADDW    (32*(step))(DX), to, to;  \
	VPADDW    (64*(step))(DX), to, to;  \
	VPADDW    (96*(step))(DX), to, to;  \
	VPMULHRSW (tables_voices+voice_gate)(SI)(row*1), to, to

// func rateAVX2(merits []int32, t *tables, s *Scratch, spots []Spot)
TEXT ·rateAVX2(SB), NOSPLIT, $0-64
	MOVQ  merits_base+0(FP), BX
	MOVQ  t+24(FP), SI
	MOVQ  s+32(FP), AX
	MOVQ  spots_base+40(FP), DI
	MOVQ  spots_len+48(FP), CX
	LIFTS
	LOAD(AX)
	JMP   test

next:
	ROWS(0)
	PLACE
	LISTEN(1, R8, Y5)
	LISTEN(const_PlaceStride, R9, Y6);    VPADDW Y6, Y5, Y5
	LISTEN(const_PlaceStride+1, R10, Y6); VPADDW Y6, Y5, Y5
	LISTEN(1-const_PlaceStride, R11, Y6); VPADDW Y6, Y5, Y5
	VPMADDWD Y5, Y3, Y5
	HALF(0);  VPMADDWD Y4, Y0, Y4; VPADDD Y4, Y5, Y5
	HALF(32); VPMADDWD Y4, Y1, Y4; VPADDD Y4, Y5, Y5
	SWAP
	HALF(0);  VPMADDWD Y4, Y2, Y4; VPADDD Y4, Y5, Y5

	// Add up Y5's eight numbers.
	VEXTRACTI128 $1, Y5, X4
	VPADDD       X4, X5, X5
	VPSHUFD      $0x4e, X5, X4
	VPADDD       X4, X5, X5
	VPSHUFD      $0xb1, X5, X4
	VPADDD       X4, X5, X5
	VMOVD        X5, (BX)
	ADDQ         $Spot__size, DI
	ADDQ         $4, BX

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
