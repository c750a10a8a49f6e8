# Common given names, so that a face suits an agent whose file says nothing of it. Model-labelled.
woman:
  abigail ada adele adriana agatha agnes aiko aisha alexandra alice alicia alison amanda amber
  amelia amelie amina amy anastasia angela anita ann anna anne annette annie antonia april ashley
  astrid audrey aurora ava barbara beatrice beatrix bella beth betty bianca brenda bridget brigitte
  brooke camilla camille carla carmen carol caroline catherine cecile cecilia celia celine charlotte
  chloe christina christine claire clara claudia colette colleen consuelo cora cynthia daisy daniela
  danielle daphne daria dawn deborah delia delphi delphine denise diana diane dolores donna dora
  doris dorothy edith edna eileen elaine eleanor elena elise eliza elizabeth ella ellen ellie eloise
  elsa elsie emilia emily emma erica erika erin esme esther ethel eva eve evelyn faith fatima faye
  fiona fleur flora florence frances francesca freya gabriela gabrielle gail georgia geraldine
  gertrude gillian gina giulia gloria grace greta gwen hanna hannah harriet hazel heather heidi
  helen helena helga hester hilda holly hope ida ilona imogen ines inga ingrid irene irina iris irma
  isabel isabella isabelle isobel ivana ivy jacqueline jade jane janet jasmine jeanette jennifer
  jenny jess jessica jill joan joanna josephine joy joyce juana judith judy julia julie juliet
  juliette june karen karin kate katerina katherine kathleen katie katya kay kim kirsten lara
  larissa laura laurel layla leah leila lena lidia lillian lily linda lisa lise liv liz lois lola
  lorraine louisa louise lucia lucy ludmila luisa luna lydia lynn mabel madeleine madison maeve
  magda maggie margaret margot maria marian marie marina marion marlene marta martha martina mary
  matilda maud maxine may maya megan mei melissa mercedes mia michelle mila mildred millie mira
  miranda miriam molly mona monica monique muriel nadia nadine nancy naomi natalia natalie natasha
  nell niamh nicole nina noor nora norma odette oksana olga olive olivia pamela patricia paula
  pauline pearl peggy penelope penny petra phoebe phyllis polly priya rachel rebecca regina renata
  rita roberta rosa rose rosemary ruby ruth sabine sabrina sally samantha sandra sara sarah scarlett
  selma serena sharon sheila sigrid silvia simone siobhan sofia solveig sonia sonya sophia sophie
  stella stephanie sue susan susanna suzanne svetlana sybil sylvia sylvie tamara tanya tatiana
  teresa tess tessa thea theresa tina ursula valentina valerie vanessa vera veronica victoria viola
  violet virginia vivian vivien wanda wendy winifred xenia yasmin yelena yoko yuki yvette yvonne
  zara zelda zoe zofia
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
