#include "textflag.h"

// Each loop counts CX down through the numbers, eight at a time.

// func addScaledAVX2(to, from []float32, factor float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-52
	MOVQ         to_base+0(FP), DI
	MOVQ         to_len+8(FP), CX
	MOVQ         from_base+24(FP), SI
	VBROADCASTSS factor+48(FP), Y1

next:
	VMOVUPS     -32(DI)(CX*4), Y0
	VFMADD231PS -32(SI)(CX*4), Y1, Y0
	VMOVUPS     Y0, -32(DI)(CX*4)
	SUBQ        $8, CX
	JG          next
	VZEROUPPER
	RET

// func dotAVX2(a, b []float32) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ   a_base+0(FP), DI
	MOVQ   a_len+8(FP), CX
	MOVQ   b_base+24(FP), SI
	VXORPS Y0, Y0, Y0

next:
	VMOVUPS      -32(DI)(CX*4), Y1
	VFMADD231PS  -32(SI)(CX*4), Y1, Y0
	SUBQ         $8, CX
	JG           next
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+48(FP)
	VZEROUPPER
	RET

// ROW points reg to the row, among those of CX numbers at SI, of the lowest pattern in AX, and drops that pattern.
#define ROW(reg) MOVWQZX AX, reg; SHRQ $16, AX; IMULQ CX, reg; LEAQ (SI)(reg*4), reg
#define ROWS ROW(R8); ROW(R9); ROW(R10); ROW(R11)

// func gatherAVX2(point, rows []float32, p network.Patterns)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-56
	MOVQ   point_base+0(FP), DI
	MOVQ   point_len+8(FP), CX
	MOVQ   rows_base+24(FP), SI
	MOVQ   p+48(FP), AX
	VXORPS Y1, Y1, Y1
	ROWS

next:
	VMOVUPS -32(R8)(CX*4), Y0
	VADDPS  -32(R9)(CX*4), Y0, Y0
	VADDPS  -32(R10)(CX*4), Y0, Y0
	VADDPS  -32(R11)(CX*4), Y0, Y0
	VMAXPS  Y1, Y0, Y0
	VMOVUPS Y0, -32(DI)(CX*4)
	SUBQ    $8, CX
	JG      next
	VZEROUPPER
	RET

#define ADD_TO(reg) VADDPS -32(reg)(CX*4), Y0, Y2; VMOVUPS Y2, -32(reg)(CX*4)

// func scatterAVX2(rows []float32, p network.Patterns, grad, point []float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-80
	MOVQ   rows_base+0(FP), SI
	MOVQ   p+24(FP), AX
	MOVQ   grad_base+32(FP), BX
	MOVQ   point_base+56(FP), DI
	MOVQ   point_len+64(FP), CX
	VXORPS Y1, Y1, Y1
	ROWS

next:
	VCMPPS $1, -32(DI)(CX*4), Y1, Y0 // where 0 is less than the feature
	VANDPS -32(BX)(CX*4), Y0, Y0
	ADD_TO(R8)
	ADD_TO(R9)
	ADD_TO(R10)
	ADD_TO(R11)
	SUBQ   $8, CX
	JG     next
	VZEROUPPER
	RET
