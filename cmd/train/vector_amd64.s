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

// A message is 64 bytes, or two halves. These apply op along each axis, and to each place within earshot.
#define AXES(op) op(64, R8); op(24*64, R9); op(25*64, R10); op(-23*64, R11)
#define EARSHOT(op, step) op(-3*(step)); op(-2*(step)); op(-(step)); op(step); op(2*(step)); op(3*(step))

#define HEAR(off) VADDPS (off)(DX), Y2, Y2; VADDPS ((off)+32)(DX), Y3, Y3
#define SUM(step) VXORPS Y2, Y2, Y2; VXORPS Y3, Y3, Y3; EARSHOT(HEAR, step)
#define LISTEN(step, gate) SUM(step); VFMADD231PS (gate), Y2, Y0; VFMADD231PS 32(gate), Y3, Y1

// DOUBLE multiplies Y0 and Y1 by network.Heard.
#define DOUBLE VADDPS Y0, Y0, Y0; VADDPS Y1, Y1, Y1

// func listenAVX2(heard *[channels]float32, m *messages, gates []float32, spot network.Spot)
TEXT ·listenAVX2(SB), NOSPLIT, $0-56
	MOVQ    heard+0(FP), DI
	MOVQ    gates_base+16(FP), SI
	MOVQ    spot_Patterns+40(FP), AX
	MOVWQZX spot_Place+48(FP), DX
	SHLQ    $6, DX
	ADDQ    m+8(FP), DX
	MOVQ    $16, CX
	ROWS
	VXORPS  Y0, Y0, Y0
	VXORPS  Y1, Y1, Y1
	AXES(LISTEN)
	DOUBLE
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VZEROUPPER
	RET

#define TELL(off) VADDPS (off)(DI), Y2, Y4; VMOVUPS Y4, (off)(DI); VADDPS ((off)+32)(DI), Y3, Y4; VMOVUPS Y4, ((off)+32)(DI)

// BX is the way from a gate to its gradient.
#define LISTEN_BACK(step, gate) \
	SUM(step);                                                          \
	VFMADD213PS (gate)(BX*1), Y0, Y2;   VMOVUPS Y2, (gate)(BX*1);       \
	VFMADD213PS 32(gate)(BX*1), Y1, Y3; VMOVUPS Y3, 32(gate)(BX*1);     \
	VMULPS (gate), Y0, Y2; VMULPS 32(gate), Y1, Y3; EARSHOT(TELL, step)

// func listenBackAVX2(mGrad *messages, gatesGrad []float32, m *messages, gates []float32, spot network.Spot, grad *[channels]float32)
TEXT ·listenBackAVX2(SB), NOSPLIT, $0-88
	MOVQ    grad+80(FP), AX
	VMOVUPS (AX), Y0
	VMOVUPS 32(AX), Y1
	DOUBLE
	MOVQ    gates_base+40(FP), SI
	MOVQ    gatesGrad_base+8(FP), BX
	SUBQ    SI, BX
	MOVQ    spot_Patterns+64(FP), AX
	MOVWQZX spot_Place+72(FP), DX
	SHLQ    $6, DX
	MOVQ    DX, DI
	ADDQ    m+32(FP), DX
	ADDQ    mGrad+0(FP), DI
	MOVQ    $16, CX
	ROWS
	AXES(LISTEN_BACK)
	VZEROUPPER
	RET
