//go:build !purego

// These do what their twins in list.go do, four words to a register and eight to
// a step. They rely on the zeros that pad a list.

#include "textflag.h"

// SIFT appends those of four words that share no bit with Y0 to the AX words at DI.
#define SIFT(offset) \
	VMOVDQU   offset(SI)(BX*8), Y2; \
	VPAND     Y0, Y2, Y3;           \
	VPCMPEQQ  Y1, Y3, Y3;           \
	VMOVMSKPD Y3, DX;               \
	SHLL      $5, DX;               \
	VMOVDQU   (R8)(DX*1), Y3;       \
	VPERMD    Y2, Y3, Y2;           \
	VMOVDQU   Y2, (DI)(AX*8);       \
	POPCNTL   DX, DX;               \
	ADDQ      DX, AX

// func siftAVX2(to, from *wordList, size int, taken uint64) int
TEXT ·siftAVX2(SB), NOSPLIT, $0-40
	MOVQ         to+0(FP), DI
	MOVQ         from+8(FP), SI
	MOVQ         size+16(FP), CX
	VPBROADCASTQ taken+24(FP), Y0
	VPXOR        Y1, Y1, Y1
	LEAQ         ·packings(SB), R8
	XORL         AX, AX
	XORL         BX, BX

step:
	SIFT(0)
	SIFT(32)
	ADDQ $8, BX
	CMPQ BX, CX
	JLT  step

	// The zeros past the end were all kept, and do not count.
	SUBQ    CX, BX
	SUBQ    BX, AX
	VMOVDQU Y1, (DI)(AX*8)
	VMOVDQU Y1, 32(DI)(AX*8)
	MOVQ    AX, ret+32(FP)
	VZEROUPPER
	RET

// CARRY adds the bits of in to a digit, and leaves what it carries in out.
#define CARRY(in, digit, out) \
	VPAND in, digit, out; \
	VPXOR in, digit, digit

// ADD adds the bits of other and the carry in Y6 to a digit, and carries into Y6.
#define ADD(other, digit) \
	CARRY(other, digit, Y8); \
	CARRY(Y6, digit, Y7);    \
	VPOR Y7, Y8, Y6

// FOLD adds to each lane's counters those of the lane that order picks for it.
#define FOLD(order) \
	VPERMQ order, Y0, Y5; \
	CARRY(Y5, Y0, Y6);    \
	VPERMQ order, Y1, Y5; \
	ADD(Y5, Y1);          \
	VPERMQ order, Y2, Y5; \
	ADD(Y5, Y2);          \
	VPERMQ order, Y3, Y5; \
	ADD(Y5, Y3);          \
	VPERMQ order, Y4, Y5; \
	VPOR   Y5, Y4, Y4;    \
	VPOR   Y6, Y4, Y4

// func countAVX2(c *counters, list *uint64, size int)
// Y0 to Y4 are the ones, twos, fours, eights and many.
TEXT ·countAVX2(SB), NOSPLIT, $0-24
	MOVQ  c+0(FP), DI
	MOVQ  list+8(FP), SI
	MOVQ  size+16(FP), CX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4

step:
	VMOVDQU (SI), Y5
	VMOVDQU 32(SI), Y6
	ADD(Y5, Y0)
	CARRY(Y6, Y1, Y7)
	CARRY(Y7, Y2, Y6)
	CARRY(Y6, Y3, Y7)
	VPOR    Y7, Y4, Y4
	ADDQ    $64, SI
	SUBQ    $8, CX
	JGT     step

	FOLD($0x4e) // swap the halves
	FOLD($0xb1) // swap within each half
	VMOVQ X0, (DI)
	VMOVQ X1, 8(DI)
	VMOVQ X2, 16(DI)
	VMOVQ X3, 24(DI)
	VMOVQ X4, 32(DI)
	VZEROUPPER
	RET

// func findAVX2(list *wordList, from, size int, bit uint64) int
TEXT ·findAVX2(SB), NOSPLIT, $0-40
	MOVQ         list+0(FP), SI
	MOVQ         from+8(FP), AX
	MOVQ         size+16(FP), CX
	VPBROADCASTQ bit+24(FP), Y0

step:
	VPAND     (SI)(AX*8), Y0, Y1
	VPAND     32(SI)(AX*8), Y0, Y2
	VPCMPEQQ  Y0, Y1, Y1
	VPCMPEQQ  Y0, Y2, Y2
	VMOVMSKPD Y1, BX
	VMOVMSKPD Y2, DX
	SHLL      $4, DX
	ORL       DX, BX
	JNZ       found
	ADDQ      $8, AX
	CMPQ      AX, CX
	JLT       step
	JMP       done

found:
	BSFL BX, BX
	ADDQ BX, AX

done:
	MOVQ AX, ret+32(FP)
	VZEROUPPER
	RET
