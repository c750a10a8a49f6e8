# A ready Spy. Model-written.
game: superspy
name: Teodora Vasz
network: The State Circus
motivations: [A Way Out, The Homeland]
attributes: {conning: 1, fighting: 3, sneaking: 3}
notes: A wire-walker, promised a passport after one last tour. That was four tours ago, and each has stopped a war.
