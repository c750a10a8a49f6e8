# Common given names, so that a face suits an agent whose file says nothing of it. Model-labelled.
woman:
  abigail adele agnes aiko alice alison amber amelie amy ann anne annie april ashley astrid audrey
  beatrice beatrix beth betty bridget brigitte brooke camille carmen carol catherine cecile
  charlotte chloe claire colleen consuelo daisy daphne dawn deborah delphi denise diane dolores
  doris dorothy edith eileen eleanor elise elizabeth ellen ellie eloise elsie emily erin esme esther
  ethel eve evelyn faith faye fleur florence frances gail gertrude gillian grace gwen hannah harriet
  hazel heather heidi helen hester holly hope imogen ines ingrid irene iris isabel isobel ivy jade
  jane janet jennifer jenny jess jill joan joy joyce judith judy julie juliet june karen karin kate
  katherine kathleen katie kay kim kirsten laurel leah lillian lily lise liv liz lois louise lucy
  lynn mabel madison maeve maggie margaret margot marian marie marion marlene mary maud may megan
  mei mercedes mildred millie miriam molly monique muriel nancy naomi natalie nell niamh nicole noor
  olive pearl peggy penelope penny phoebe phyllis polly rachel rose rosemary ruby ruth sally sarah
  scarlett sharon sigrid simone siobhan solveig sophie stephanie sue susan suzanne sybil sylvie tess
  valerie violet vivian vivien wendy winifred yasmin yoko yuki yvonne zoe
man:
  aaron adam adrian ahmed akira alan albert alec alexander alexei alfred ali alistair anders andre
  andrei andrew angus anthony anton antonio archie arjun arthur attila ben benjamin bernard bill bob
  boris brian bruce bruno carl carlos charles chen christopher colin conrad craig daniel david
  dennis derek dev diego dmitri dominic donald douglas duncan edgar edmund edward eli emil eric erik
  ernest ethan eugene ezra felix finn francis frank franz fred frederick fritz gabriel gareth gary
  geoffrey george gerald gordon graham gregory gus gustav guy hans harold harry hassan hector henri
  henry hiroshi howard hugh hugo ian ibrahim igor ilya isaac ivan ivo jack jacob jacques jake james
  jason javier jeremy jim joe johann john jonah jonathan jorge jose joseph joshua juan julian karl
  keith kenji kenneth kevin klaus kofi kurt kwame lars laurence leo leon leonard liam louis luca
  lucas luis luke malcolm marcel marco marcus mario mark martin matthew maurice max michael miguel
  mike mikhail miles misha mohammed muhammad mustafa nathan neil nicholas nick nigel nikita nikolai
  noah oliver omar oscar otto owen pablo patrick paul pavel pedro peter philip pierre rafael raj
  ralph ravi raymond richard robert roger roland ronald roy rudolf ryan samuel scott sean sebastian
  sergei simon stanley stefan stephen steve sven ted theodore thomas tim timothy tom tomas tony
  victor viktor vincent vladimir walter will william wolfgang xavier yuri yusuf zach
