//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Y0 to Y7 hold 256 bytes: a Sum, or half of a row. EACH applies a macro to each offset and its register.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

#define ZERO(at, y)       VPXOR y, y, y
#define LOAD(at, y)       VMOVDQU at(DI), y
#define STORE(at, y)      VMOVDQU y, at(DI)
#define ADD_INTS(at, y)   VPADDW at(SI)(AX*1), y, y
#define ADD_FLOATS(at, y) VADDPS at(SI)(AX*1), y, y
#define NUDGE(at, y)      VMULPS y, Y8, Y9; VADDPS at(SI)(AX*1), Y9, Y9; VMOVUPS Y9, at(SI)(AX*1)

// NEXT puts the next feature of the list at BX in AX, or jumps to done. DX counts up to the length in CX.
#define NEXT(rows) CMPQ DX, CX; JEQ done; MOVWLZX (BX)(DX*2), AX; ANDL $(rows-1), AX; INCQ DX

// func sumRowsAVX2(sum *Sum, rows *[maxFeatures]Sum, list []Feature)
TEXT ·sumRowsAVX2(SB), NOSPLIT, $0-40
	MOVQ sum+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ list_base+16(FP), BX
	MOVQ list_len+24(FP), CX
	XORL DX, DX
	EACH(ZERO)

next:
	NEXT(const_maxFeatures)
	SHLL $8, AX
	EACH(ADD_INTS)
	JMP  next

done:
	EACH(STORE)
	VZEROUPPER
	RET

// WEIGH squares 16 units, and adds their share to each output: Y8, Y9 and Y10. Y11 is zero.
#define WEIGH(at, y) \
	VMOVDQU   at(AX), y;            \
	VPADDW    at(BX), y, y;         \
	VPMAXSW   Y11, y, y;            \
	VPMULHRSW y, y, y;              \
	VPMADDWD  at(SI), y, Y12;       \
	VPMADDWD  (at+256)(SI), y, Y13; \
	VPMADDWD  (at+512)(SI), y, y;   \
	VPADDD    Y12, Y8, Y8;          \
	VPADDD    Y13, Y9, Y9;          \
	VPADDD    y, Y10, Y10

DATA limits<>+0(SB)/4, $(const_maxOutput<<const_outputBits)
DATA limits<>+4(SB)/4, $-(const_maxOutput<<const_outputBits)
DATA limits<>+8(SB)/4, $const_exponentBias
GLOBL limits<>(SB), RODATA|NOPTR, $12

// func estimateAVX2(e *Estimate, head *[outputs]Sum, a, b *Sum)
TEXT ·estimateAVX2(SB), NOSPLIT, $0-32
	MOVQ e+0(FP), DI
	MOVQ head+8(FP), SI
	MOVQ a+16(FP), AX
	MOVQ b+24(FP), BX
	ZERO(0, Y8); ZERO(0, Y9); ZERO(0, Y10); ZERO(0, Y11)
	EACH(WEIGH)

	// Add up each output, into the first three lanes of X0.
	VPHADDD      Y9, Y8, Y8
	VPHADDD      Y10, Y10, Y10
	VPHADDD      Y10, Y8, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0

	// This is the function power.
	VPBROADCASTD limits<>+0(SB), X1
	VPBROADCASTD limits<>+4(SB), X2
	VPBROADCASTD limits<>+8(SB), X3
	VPMINSD      X1, X0, X0
	VPMAXSD      X2, X0, X0
	VPSLLD       $(const_fractionBits-const_outputBits), X0, X0
	VPADDD       X3, X0, X0
	VMOVQ        X0, Estimate_Odds(DI)
	VEXTRACTPS   $2, X0, Estimate_Win(DI)
	VZEROUPPER
	RET

// func gatherAVX2(sum *row, rows *[modelRows]row, list []Feature)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ sum+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ list_base+16(FP), BX
	MOVQ list_len+24(FP), CX
	MOVL $2, R8

half:
	XORL DX, DX
	EACH(ZERO)

next:
	NEXT(const_modelRows)
	SHLL $9, AX
	EACH(ADD_FLOATS)
	JMP  next

done:
	EACH(STORE)
	ADDQ $256, DI
	ADDQ $256, SI
	DECL R8
	JNZ  half
	VZEROUPPER
	RET

// func scatterAVX2(change *row, rows *[modelRows]row, list []Feature, rates *[modelRows]float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-48
	MOVQ change+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ list_base+16(FP), BX
	MOVQ list_len+24(FP), CX
	MOVQ rates+40(FP), R9
	MOVL $2, R8

half:
	XORL DX, DX
	EACH(LOAD)

next:
	NEXT(const_modelRows)
	VBROADCASTSS (R9)(AX*4), Y8
	SHLL         $9, AX
	EACH(NUDGE)
	JMP          next

done:
	ADDQ $256, DI
	ADDQ $256, SI
	DECL R8
	JNZ  half
	VZEROUPPER
	RET
