//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A vector is 128 bytes, and fills four registers.
#define LOAD(p, a, b, c, d) VMOVDQU (p), a; VMOVDQU 32(p), b; VMOVDQU 64(p), c; VMOVDQU 96(p), d
#define STORE(a, b, c, d, p) VMOVDQU a, (p); VMOVDQU b, 32(p); VMOVDQU c, 64(p); VMOVDQU d, 96(p)

// SUM sets Y0 to Y3 to the vector at p plus the four registers.
#define SUM(p, a, b, c, d) VPADDW (p), a, Y0; VPADDW 32(p), b, Y1; VPADDW 64(p), c, Y2; VPADDW 96(p), d, Y3

// POSITIVE clears what is negative in Y0 to Y3. Y15 must be zero.
#define POSITIVE VPMAXSW Y15, Y0, Y0; VPMAXSW Y15, Y1, Y1; VPMAXSW Y15, Y2, Y2; VPMAXSW Y15, Y3, Y3

// ROW points AX at the row whose number is at the address.
#define ROW(number) MOVWQZX number, AX; SHLQ $7, AX; ADDQ SI, AX

TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ  holes+0(FP), DI
	MOVQ  rows+16(FP), SI
	MOVQ  layout+24(FP), R8
	MOVQ  in+32(FP), R9
	VPXOR Y15, Y15, Y15

	// The sums start at a half of what they are divided by, so that they round.
	MOVL         $(1<<(const_PoolBits-1)), AX
	VMOVD        AX, X8
	VPBROADCASTW X8, Y8
	VMOVDQA      Y8, Y9
	VMOVDQA      Y8, Y10
	VMOVDQA      Y8, Y11
	ROW(Input_Supply(R9))
	LOAD(AX, Y0, Y1, Y2, Y3)
	ROW(Input_Supply+2(R9))
	VPADDW (AX), Y0, Y4
	VPADDW 32(AX), Y1, Y5
	VPADDW 64(AX), Y2, Y6
	VPADDW 96(AX), Y3, Y7
	XORQ   CX, CX

hole:
	ROW(Input_Hole(R9)(CX*2))
	SUM(AX, Y4, Y5, Y6, Y7)
	MOVL (R8)(CX*4), DX

window:
	TZCNTL DX, BX
	ROW(Input_Window(R9)(BX*2))
	SUM(AX, Y0, Y1, Y2, Y3)
	LEAL   -1(DX), BX
	ANDL   BX, DX
	JNZ    window
	STORE(Y0, Y1, Y2, Y3, DI)
	POSITIVE
	VPADDUSW Y0, Y8, Y8
	VPADDUSW Y1, Y9, Y9
	VPADDUSW Y2, Y10, Y10
	VPADDUSW Y3, Y11, Y11
	ADDQ     $128, DI
	INCQ     CX
	CMPQ     CX, $const_Holes
	JLT      hole
	VPSRLW   $const_PoolBits, Y8, Y8
	VPSRLW   $const_PoolBits, Y9, Y9
	VPSRLW   $const_PoolBits, Y10, Y10
	VPSRLW   $const_PoolBits, Y11, Y11
	MOVQ     pool+8(FP), DI
	STORE(Y8, Y9, Y10, Y11, DI)
	VZEROUPPER
	RET

#define WEIGH(offset, sum) VPMADDWD offset(SI), Y8, Y9; VPADDD Y9, sum, sum

// NARROW turns two registers of sums into one of outputs.
#define NARROW(a, b, to) \
	VPSRAD $const_weightBits, a, a; VPSRAD $const_weightBits, b, b; VPACKSSDW b, a, to; VPERMQ $0xd8, to, to

TEXT ·denseAVX2(SB), NOSPLIT, $0-32
	MOVQ  in+8(FP), AX
	MOVQ  weights+16(FP), SI
	VPXOR Y15, Y15, Y15

	MOVL         $(const_WeightOne/2), BX
	VMOVD        BX, X0
	VPBROADCASTD X0, Y0
	VMOVDQA      Y0, Y1
	VMOVDQA      Y0, Y2
	VMOVDQA      Y0, Y3
	VMOVDQA      Y0, Y4
	VMOVDQA      Y0, Y5
	VMOVDQA      Y0, Y6
	VMOVDQA      Y0, Y7
	MOVQ         $(const_Width/2), CX

pair:
	VPBROADCASTD (AX), Y8
	VPMAXSW      Y15, Y8, Y8
	WEIGH(0, Y0)
	WEIGH(32, Y1)
	WEIGH(64, Y2)
	WEIGH(96, Y3)
	WEIGH(128, Y4)
	WEIGH(160, Y5)
	WEIGH(192, Y6)
	WEIGH(224, Y7)
	ADDQ $4, AX
	ADDQ $256, SI
	DECQ CX
	JNZ  pair
	NARROW(Y0, Y1, Y0)
	NARROW(Y2, Y3, Y1)
	NARROW(Y4, Y5, Y2)
	NARROW(Y6, Y7, Y3)
	MOVQ bias+24(FP), AX
	SUM(AX, Y0, Y1, Y2, Y3)
	MOVQ out+0(FP), DI
	STORE(Y0, Y1, Y2, Y3, DI)
	VZEROUPPER
	RET

// PRODUCT leaves eight parts of the product of Y0 to Y3 with a vector.
#define PRODUCT(offset, sum) \
	VPMADDWD offset(R8), Y0, sum; \
	VPMADDWD offset+32(R8), Y1, Y10; VPADDD Y10, sum, sum; \
	VPMADDWD offset+64(R8), Y2, Y10; VPADDD Y10, sum, sum; \
	VPMADDWD offset+96(R8), Y3, Y10; VPADDD Y10, sum, sum

TEXT ·finishAVX2(SB), NOSPLIT, $0-40
	MOVQ  guesses+0(FP), DI
	MOVQ  holes+8(FP), SI
	MOVQ  board+16(FP), AX
	MOVQ  out+24(FP), R8
	MOVQ  wanted+32(FP), DX
	VPXOR Y15, Y15, Y15
	LOAD(AX, Y4, Y5, Y6, Y7)
	TESTQ DX, DX
	JZ    done

hole:
	TZCNTQ DX, CX
	MOVQ   CX, AX
	SHLQ   $7, AX
	ADDQ   SI, AX
	SUM(AX, Y4, Y5, Y6, Y7)
	POSITIVE
	PRODUCT(0, Y8)
	PRODUCT(128, Y9)
	VPHADDD      Y9, Y8, Y8
	VEXTRACTI128 $1, Y8, X9
	VPADDD       X9, X8, X8
	VPHADDD      X8, X8, X8
	VMOVQ        X8, (DI)(CX*8)
	LEAQ         -1(DX), BX
	ANDQ         BX, DX
	JNZ          hole

done:
	VZEROUPPER
	RET
