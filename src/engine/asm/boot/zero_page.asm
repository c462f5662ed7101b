; The zero page of a boot file.

#bankdef zero_page { addr = 0 }
command:       #res 2               ; the * command that loads the program
program_entry: #res 2
sectors_left:  #res 1
track_page:    #res 1               ; the page that sector 0 of this track would load at
first_sector:  #res 1               ; the part of this track that is wanted
end_sector:    #res 1
next_sector:   #res 1               ; the first that the head can reach after its step
entry:         #res 1
