format: 1
kind: agent
game: heist
name: Ada Quill
private_notes: No drowning, please.
talents: {safe-cracking: 3, talking: 2, running: 0}
mottoes: {public: Never again, private: Once more}
tools: [night-glasses, wax]
heat: 3
favours: [The fence]
