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

// A link is 64 bytes, or two halves.
#define LOAD(from, a, b) VMOVUPS (from), a; VMOVUPS 32(from), b

// ADD_PRODUCT adds the product of two links in registers to that at off(to). It spoils the first.
#define ADD_PRODUCT(a, b, c, d, off, to) \
	VFMADD213PS (off)(to), c, a;    VMOVUPS a, (off)(to); \
	VFMADD213PS (off+32)(to), d, b; VMOVUPS b, (off+32)(to)

// func addProductAVX2(to, a, b *link, factor float32)
TEXT ·addProductAVX2(SB), NOSPLIT, $0-28
	MOVQ         to+0(FP), DI
	MOVQ         a+8(FP), SI
	MOVQ         b+16(FP), DX
	VBROADCASTSS factor+24(FP), Y4
	LOAD(SI, Y0, Y1)
	VMULPS       (DX), Y4, Y2
	VMULPS       32(DX), Y4, Y3
	ADD_PRODUCT(Y0, Y1, Y2, Y3, 0, DI)
	VZEROUPPER
	RET

// AXIS points DX to the first link, among those at DI, within earshot of the lowest place in BX, and drops that place.
#define AXIS MOVWQZX BX, DX; SHRQ $16, BX; SHLQ $6, DX; ADDQ DI, DX

// AXES applies op to the gate on each axis.
#define AXES(op) MOVQ $16, CX; ROWS; AXIS; op(R8); AXIS; op(R9); AXIS; op(R10); AXIS; op(R11)

#define SPEAK(gate) LOAD(gate, Y2, Y3); ADD_PRODUCT(Y2, Y3, Y0, Y1, 192, DX)

// func speakAVX2(l *links, gates []float32, spot network.Spot, f *link)
TEXT ·speakAVX2(SB), NOSPLIT, $0-56
	MOVQ f+48(FP), AX
	LOAD(AX, Y0, Y1)
	MOVQ l+0(FP), DI
	MOVQ gates_base+8(FP), SI
	MOVQ spot_Patterns+32(FP), AX
	MOVQ spot_Places+40(FP), BX
	AXES(SPEAK)
	VZEROUPPER
	RET

#define HEAR(off) VADDPS (off)(DX), Y2, Y2; VADDPS (off+32)(DX), Y3, Y3

// LISTEN adds up the links round a place in Y2 and Y3, and adds them through a gate to Y0 and Y1.
#define LISTEN(gate) \
	LOAD(DX, Y2, Y3); HEAR(64); HEAR(128); HEAR(256); HEAR(320); HEAR(384); \
	VFMADD231PS (gate), Y2, Y0; VFMADD231PS 32(gate), Y3, Y1

// func listenAVX2(heard *link, l *links, gates []float32, spot network.Spot)
TEXT ·listenAVX2(SB), NOSPLIT, $0-56
	MOVQ    l+8(FP), DI
	MOVQ    gates_base+16(FP), SI
	MOVQ    spot_Patterns+40(FP), AX
	MOVQ    spot_Places+48(FP), BX
	VXORPS  Y0, Y0, Y0
	VXORPS  Y1, Y1, Y1
	AXES(LISTEN)
	MOVQ    heard+0(FP), DI
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VZEROUPPER
	RET

// R12 is the way from a gate to its gradient.
#define LISTEN_BACK(gate) LISTEN(gate); ADDQ R12, gate; ADD_PRODUCT(Y2, Y3, Y4, Y5, 0, gate)

// func listenBackAVX2(heard *link, l *links, gates []float32, spot network.Spot, gatesGrad []float32, grad *link)
TEXT ·listenBackAVX2(SB), NOSPLIT, $0-88
	MOVQ    grad+80(FP), AX
	LOAD(AX, Y4, Y5)
	MOVQ    l+8(FP), DI
	MOVQ    gates_base+16(FP), SI
	MOVQ    spot_Patterns+40(FP), AX
	MOVQ    spot_Places+48(FP), BX
	MOVQ    gatesGrad_base+56(FP), R12
	SUBQ    SI, R12
	VXORPS  Y0, Y0, Y0
	VXORPS  Y1, Y1, Y1
	AXES(LISTEN_BACK)
	MOVQ    heard+0(FP), DI
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VZEROUPPER
	RET
