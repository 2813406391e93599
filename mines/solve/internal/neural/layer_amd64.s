//go:build !purego

#include "textflag.h"

// A layer is 64 floats, and stays in Y0 to Y7. DI points to it, SI to the next
// input and DX to that input's row. CX counts the inputs left.
#define EACH(STEP) \
	STEP(0, Y0); STEP(32, Y1); STEP(64, Y2); STEP(96, Y3); \
	STEP(128, Y4); STEP(160, Y5); STEP(192, Y6); STEP(224, Y7)

#define LOAD(at, unit) VMOVUPS at(DI), unit
#define STORE(at, unit) VMOVUPS unit, at(DI)
#define ADD_ROW(at, unit) VMULPS at(DX), Y8, Y9; VADDPS Y9, unit, unit
#define ADD_TO_ROW(at, unit) VMULPS unit, Y8, Y9; VADDPS at(DX), Y9, Y9; VMOVUPS Y9, at(DX)

// func addAVX(l *Layer, inputs []float32, weights []Layer)
TEXT ·addAVX(SB), NOSPLIT, $0-56
	MOVQ l+0(FP), DI
	MOVQ inputs_base+8(FP), SI
	MOVQ inputs_len+16(FP), CX
	MOVQ weights_base+32(FP), DX
	EACH(LOAD)
	JMP  test

next:
	VBROADCASTSS (SI), Y8
	EACH(ADD_ROW)
	ADDQ         $4, SI
	ADDQ         $256, DX

test:
	DECQ CX
	JGE  next
	EACH(STORE)
	VZEROUPPER
	RET

// func addToAVX(l *Layer, inputs []float32, rows []Layer)
TEXT ·addToAVX(SB), NOSPLIT, $0-56
	MOVQ l+0(FP), DI
	MOVQ inputs_base+8(FP), SI
	MOVQ inputs_len+16(FP), CX
	MOVQ rows_base+32(FP), DX
	EACH(LOAD)
	JMP  test

next:
	VBROADCASTSS (SI), Y8
	EACH(ADD_TO_ROW)
	ADDQ         $4, SI
	ADDQ         $256, DX

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET
