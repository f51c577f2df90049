//go:build !purego

#include "textflag.h"

// EACH does a step for each eighth of a vector.
#define EACH(step) step(0); step(32); step(64); step(96); step(128); step(160); step(192); step(224)

#define ADD(at) VMOVUPS at(DI), Y1; VFMADD231PS at(SI), Y0, Y1; VMOVUPS Y1, at(DI)

TEXT ·addAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DI
	MOVQ         v+8(FP), SI
	VBROADCASTSS k+16(FP), Y0
	EACH(ADD)
	VZEROUPPER
	RET

#define ADDWHERE(at) VCMPPS $1, at(AX), Y3, Y0; VANDPS Y2, Y0, Y0; ADD(at)

TEXT ·addWhereAVX2(SB), NOSPLIT, $0-28
	MOVQ         sum+0(FP), DI
	MOVQ         v+8(FP), SI
	MOVQ         gate+16(FP), AX
	VBROADCASTSS k+24(FP), Y2
	VXORPS       Y3, Y3, Y3
	EACH(ADDWHERE)
	VZEROUPPER
	RET

#define MULTIPLY(at) VMOVUPS at(DI), Y1; VFMADD231PS at(SI), Y1, Y0

TEXT ·productAVX2(SB), NOSPLIT, $0-20
	MOVQ   a+0(FP), DI
	MOVQ   b+8(FP), SI
	VXORPS Y0, Y0, Y0
	EACH(MULTIPLY)
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET
