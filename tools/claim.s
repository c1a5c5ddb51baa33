; Polder's claim, for the NMOS 6502. MIT licence. docs/6502.md has its figures.
;
; `claim` copies the field, map A, to map B, and floods B from its first water. If the flood meets
; a keeper, all other water in A becomes land. If not, the water that was flooded does.
;
; A map has one bit a cell and 32 bytes a row, with the leftmost cell in bit 7. 1 is water, and the
; flood turns it to 0. So a cell has been flooded just where A and B differ.
;
; The stack can be as small as one seed. A seed that does not fit sets a bit in its row's mark, and
; marked rows are searched when the stack is empty. Only time is lost.
;
; To call:  put the field in map_a, with 0 for whatever lies beyond its right or bottom edge,
;           put an x and a y for each keeper at `keepers`, and their number in keeper_count,
;           clear decimal mode, and jsr claim.
; It uses A, X, Y and 6 bytes of the processor's stack. It never writes to its code, so it can be
; in ROM. To build it with cc65:  cl65 -t none --start-addr 0x200 -o claim.bin claim.s
; Add --asm-define C64, ATARI or APPLE2 to take that machine's addresses.

HEIGHT = 208                    ; rows, from 1 to 256
SEEDS = 128                     ; the stack's size, from 1 to 255. A seed takes two bytes

; Each machine's zero page is where cc65's linker config puts a program's own. BASIC uses those
; bytes too, so save and restore them if you return to it. Your own program goes below CODE.
.if .defined(C64)
ZERO_PAGE = $02
CODE = $4000                    ; above all that the video chip sees in its first bank
.elseif .defined(ATARI)
ZERO_PAGE = $82
CODE = $4000                    ; above DOS, and below the screen of a 48 KB machine
.elseif .defined(APPLE2)
ZERO_PAGE = $80
CODE = $4000                    ; above the first hi-res page, and below DOS
.else                           ; a bare 6502 with 64 KB of RAM
ZERO_PAGE = $10
CODE = $0200
.endif

ROW_BYTES = 32
PAGES = (HEIGHT + 7) / 8        ; of one map

map_a = CODE + $0400            ; each map starts a page, so no row straddles two
map_b = map_a + PAGES * 256
marks = map_b + PAGES * 256     ; a byte a row. Bit 7 stands for its first 32 cells, and so on
seeds_x = marks + HEIGHT
seeds_y = seeds_x + SEEDS
keepers = seeds_y + SEEDS

keeper_count = ZERO_PAGE        ; two bytes, low first. It is counted down
row = ZERO_PAGE + 2             ; pointers: to the row being flooded in B,
in_a = ZERO_PAGE + 4            ;   to somewhere in A,
in_b = ZERO_PAGE + 6            ;   and to somewhere in B
held = ZERO_PAGE + 8            ; seeds on the stack
last_mark = ZERO_PAGE + 9       ; no row below this one is marked
run_y = ZERO_PAGE + 10          ; the run that was just flooded: its row,
left = ZERO_PAGE + 11           ;   the byte that it ends in on the left,
across = ZERO_PAGE + 12         ;   how many bytes further its right end is,
left_mask = ZERO_PAGE + 13      ;   and its cells in each of those two bytes
right_mask = ZERO_PAGE + 14
near_y = ZERO_PAGE + 15         ; the row beside it that is being scanned
same = ZERO_PAGE + 16           ; a byte that the scan can skip: $FF in water, or 0 on land
bits = ZERO_PAGE + 17
saved = ZERO_PAGE + 18
ZERO_PAGE_BYTES = saved + 1 - ZERO_PAGE

        .org CODE

; ---- The algorithm ----------------------------------------------------------------------------

claim:  lda #>map_a
        ldx #>map_b
        jsr copy

        ldx #PAGES              ; Find the first water. `copy` left Y and the low bytes at 0
        lda #>map_b
        sta in_b+1
@seek:  lda (in_b),y
        bne @water
        iny
        bne @seek
        inc in_b+1
        dex
        bne @seek
        rts                     ; there is none

@water: jsr first_cell          ; Y's top three bits fall out of x, as they belong to the row
        lda in_b+1
        sec
        sbc #>map_b
        sty saved
        asl saved
        rol a
        asl saved
        rol a
        asl saved
        rol a
        jsr flood

        lda #<keepers           ; Has it met a keeper?
        sta row
        lda #>keepers
        sta row+1
@next:  lda keeper_count
        bne @one
        lda keeper_count+1
        beq @unmet
        dec keeper_count+1
@one:   dec keeper_count
        ldy #1
        lda (row),y
        sta near_y
        dey
        lda (row),y
        jsr split
        lda near_y
        jsr flooded
        and cell,x
        bne keep_flooded
        lda row
        clc
        adc #2
        sta row
        bcc @next
        inc row+1
        bne @next               ; always

@unmet: lda #>map_b             ; No: B is the field without that region, which is the answer
        ldx #>map_a             ; (falls through)

; Copy the map at page A to page X. It is unrolled, as a claim spends much of its time on whole maps.
copy:   jsr two_maps
@bytes: lda (in_a),y
        sta (in_b),y
        iny
        lda (in_a),y
        sta (in_b),y
        iny
        lda (in_a),y
        sta (in_b),y
        iny
        lda (in_a),y
        sta (in_b),y
        iny
        bne @bytes
        inc in_a+1
        inc in_b+1
        dex
        bne @bytes
        rts

; Yes: only the flooded cells stay water, so A becomes A xor B.
keep_flooded:
        lda #>map_a
        ldx #>map_b
        jsr two_maps
@bytes: lda (in_a),y
        eor (in_b),y
        sta (in_a),y
        iny
        lda (in_a),y
        eor (in_b),y
        sta (in_a),y
        iny
        lda (in_a),y
        eor (in_b),y
        sta (in_a),y
        iny
        lda (in_a),y
        eor (in_b),y
        sta (in_a),y
        iny
        bne @bytes
        inc in_a+1
        inc in_b+1
        dex
        bne @bytes
        rts

two_maps:
        sta in_a+1
        stx in_b+1
        ldy #0
        sty in_a
        sty in_b
        ldx #PAGES
        rts

; ---- The span flood ---------------------------------------------------------------------------

; Flood B from x = X, y = A. It can be called by itself, once B is a copy of A.
flood:  sta run_y
        lda #0
        sta held
        sta last_mark
        ldy #<HEIGHT            ; 256 is 0, which counts down just as well
@wipe:  dey
        sta marks,y
        bne @wipe
        txa
        jmp spread

pop:    ldy held
        bne @seed
        jmp search
@seed:  dec held
        lda seeds_y-1,y
        sta run_y
        lda seeds_x-1,y

; Flood the run that holds x = A in row run_y, and push a seed for each run that it touches.
spread: jsr split
        jsr point_row
        lda (row),y
        and cell,x
        beq pop                 ; another seed got here first

        lda (row),y             ; Walk to the run's right end. `scan` plants seeds on the right,
        ora from_left,x         ; so it is seldom far
@right: cmp #$FF
        bne @count
        cpy #ROW_BYTES-1
        beq @count
        iny
        lda (row),y
        bcc @right              ; always
@count: ldx #$FE                ; X = the last of the 1s that this byte starts with
@ones:  inx
        asl a
        bcs @ones
        txa
        bpl @end
        dey                     ; it starts with none, so the run ended with the byte before
        ldx #7
@end:   sty across
        lda from_left,x
        sta right_mask

        lda cell,x              ; Now add 1 to that cell. The carry runs left through the water,
        clc                     ; turns it all to 0, and stops at the first wall: the adder does
        adc (row),y             ; the flood, eight cells at a time
        bcc @wall
        and (row),y
@whole: sta (row),y
        dey
        bmi @edge
        lda (row),y
        adc #0
        bcs @whole
@wall:  eor #$FF                ; the run's cells here are those that were 1, and are 0 in the sum
        and (row),y
        sta left_mask
        eor (row),y
        sta (row),y
        bcc @sides              ; always
@edge:  iny
        lda #$FF
        sta left_mask

@sides: sty left
        lda across
        sec
        sbc left
        sta across

        ldx run_y               ; The row above
        beq @below
        dex
        lda row
        sec
        sbc #ROW_BYTES
        ldy row+1
        bcs @up
        dey
@up:    jsr scan

@below: ldx run_y               ; The row below
        cpx #HEIGHT-1
        beq @done
        inx
        lda row
        adc #ROW_BYTES          ; cpx has cleared the carry
        ldy row+1
        bcc @down
        iny
@down:  jsr scan
@done:  jmp pop

; Scan row X, whose address in B is Y:A, from the run's right end to its left. The pointer is put
; on the left end, so that counting Y down to 0 is the only test that the loop needs.
scan:   stx near_y
        ora left
        sta in_b
        sty in_b+1
        lda #0
        sta same
        ldy across
        lda (in_b),y
        and right_mask
        cpy #0
        beq @last
@look:  jsr look
@skip:  dey
        beq @left
        lda (in_b),y
        cmp same
        beq @skip
        bne @look               ; always
@left:  lda (in_b),y
@last:  and left_mask           ; (falls through)

; Push a seed for each cell of A, the scan's byte Y, that is water with none on its right.
look:   sta bits
        asl same                ; carry: is the cell to the right of this byte water?
        rol a                   ; each cell now has its right neighbour's bit
        ldx #0
        bcc @dry
        dex
@dry:   stx same
        eor #$FF
        and bits
        beq @done
        sta bits
        sty saved
        tya
        clc
        adc left
        asl a
        asl a
        asl a
        ora #7
        tax                     ; the x of bit 0
@bit:   lsr bits
        bcs @push
@on:    dex
        jmp @bit
@push:  ldy held
        cpy #SEEDS
        bcs @mark
        inc held
        txa
        sta seeds_x,y
        lda near_y
        sta seeds_y,y
@more:  lda bits
        bne @on
        ldy saved
@done:  rts

@mark:  txa                     ; The stack is full. Remember roughly where the seed was
        lsr a
        lsr a
        lsr a
        lsr a
        lsr a
        tay
        lda cell,y
        ldy near_y
        ora marks,y
        sta marks,y
        cpy last_mark
        bcc @more
        sty last_mark
        bcs @more               ; always

; ---- Row marks --------------------------------------------------------------------------------

; The stack is empty. Look in a marked stretch for water with flooded cells above or below it, and
; spread from there. A mark is cleared only when its stretch has no more. With no marks, return.
search: ldx last_mark
@row:   lda marks,x
        bne @found
        dex
        cpx #$FF
        bne @row
        rts                     ; from `flood`

@found: stx last_mark
        stx run_y
        ldy #0
        jsr first_cell          ; X = which of the eight stretches
        txa
        asl a
        asl a
        tay
        jsr point_row
@byte:  lda (row),y
        beq @none
        lda run_y
        beq @top                ; with A = 0: nothing is flooded above the map
        sec
        sbc #1
        jsr flooded
@top:   sta bits
        lda run_y
        cmp #HEIGHT-1
        beq @both
        adc #1                  ; cmp has cleared the carry
        jsr flooded
        ora bits
        sta bits
@both:  lda bits
        and (row),y
        beq @none
        jsr first_cell
        txa
        jmp spread
@none:  iny
        tya
        and #3
        bne @byte
        ldy run_y
        lda marks,y
        eor cell,x
        sta marks,y
        jmp search

; ---- Addresses --------------------------------------------------------------------------------

; From x = A, give its byte of the row in Y, and its cell of that byte in X.
split:  tay
        and #7
        tax
        tya
        lsr a
        lsr a
        lsr a
        tay
        rts

; The other way: give in X the x of the first 1 in A, which is byte Y of its row. Keeps Y.
first_cell:
        sta bits
        tya
        asl a
        asl a
        asl a
        tax
        dex
@bit:   inx
        asl bits
        bcc @bit
        rts

; Point `row` at row run_y of B. Keeps X and Y.
point_row:
        lda #0
        sta row
        lda run_y
        lsr a                   ; y * 32 is y * 256 / 8
        ror row
        lsr a
        ror row
        lsr a
        ror row                 ; which shifts out a 0, so the carry is clear
        adc #>map_b
        sta row+1
        rts

; Give in A the flooded cells of byte Y of row A. Keeps X and Y.
flooded:
        sta in_a+1
        lda #0
        lsr in_a+1
        ror a
        lsr in_a+1
        ror a
        lsr in_a+1
        ror a
        sta in_a
        sta in_b
        lda in_a+1
        adc #>map_a
        sta in_a+1
        adc #PAGES
        sta in_b+1
        lda (in_a),y
        eor (in_b),y
        rts

cell:           .byte $80, $40, $20, $10, $08, $04, $02, $01
from_left:      .byte $80, $C0, $E0, $F0, $F8, $FC, $FE, $FF    ; that cell, and all to its left
