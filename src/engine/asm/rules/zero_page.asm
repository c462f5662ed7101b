; The variables of the rules, the parser, the line editor and the extras. Start-up clears the zero page.

#bank zero_page
argument:        #res 2             ; of the condition or command in hand
second_argument: #res 1
continuing:      #res 1             ; not 0 while follow-on lines are due
undo_due:        #res 1             ; 1 until this line has taken its first turn

; The last command for the game. AGAIN repeats it, so nothing else may use these.
verb:            #res 1             ; 0 if the game does not know it
meaning:         #res 1             ; of its first word
noun:            #res 1             ; 0 if it was left out or is unknown
noun_start:      #res 1             ; where that word is in `line`, or NO_WORD
several:         #res 1             ; SEVERAL_ALL, SEVERAL_THEM, or 0 for one thing
named_count:     #res 1

; Reading the line
cursor:          #res 1             ; where the next word is looked for
separator:       #res 1             ; MEANS_AND or MEANS_THEN: what ended the last command
word_start:      #res 1             ; the word in hand
word_key:        #res WORD_LENGTH + 1
verb_start:      #res 1
new_meaning:     #res 1             ; this and new_verb become `meaning` and `verb`, unless the command is the engine's own
#if SIGNS_IN_WORDS {
signs_are_letters: #res 1           ; bit 7
}

; The view
shown_view:      #res 1             ; the room in the window, DARK_VIEW or STALE_VIEW
exits:           #res 6
listed_place:    #res 1
#if QUICK {
items_moved:     #res 1             ; bit 7: the window's list is out of date
exits_row:       #res 1             ; the last row above the list
}

pending_key:     #res 1             ; typed at a page wait
#if VERB_BAR {
bar_entry:       #res 2
}

; A byte with several names serves jobs that never overlap.
new_verb:                           ; the parser
refusal:         #res 1             ; the phrase for a command that fired no action
word_meaning:                       ; of the word in hand, until the text is searched for it
list_started:    #res 1             ; 0 until a list has an entry
typed_length:                       ; the line editor: characters so far
listen_start:                       ; where a word that is sought in the text starts
rest_start:      #res 1             ; read_verb: where the first word ends
word_count:                         ; read_verb: how many follow that one
carry_from:      #res 1             ; get_or_drop: the place that things leave
last_word:                          ; read_verb: its place in `line`
item_in_hand:    #res 1             ; carry_several
last_meaning:                       ; read_verb: of that word
best_rank:                          ; choose_noun
automatic:       #res 1             ; which of the automatic lines is in hand
second_meaning:                     ; read_verb: of the word after the verb
best_noun:                          ; choose_noun
stack_before_disc: #res 1           ; use_same_file
heard           = argument          ; these two, while a word is sought in the text
listen_at       = second_argument

; The typed line ends in 0. The last noun follows it, for IT, and ends in a 0 that also stands for no word at all.
IT_LENGTH = 12
IT_WORD   = LINE_LENGTH + IT_LENGTH < 255 ? LINE_LENGTH + 1 : 255 - IT_LENGTH
NO_WORD   = IT_WORD + IT_LENGTH
MOST_NAMED = 12                     ; as many nouns of three letters as a line can list

#if NO_WORD + MOST_NAMED < BUFFERS_SIZE {
#bank buffers
} #else {
#bank workspace
}
line:            #res NO_WORD + 1
named:           #res MOST_NAMED    ; the nouns after ALL EXCEPT, or those that THEM stands for
#bank code
