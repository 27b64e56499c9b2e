name: Harmonic Prodigy
type: Creature - Human Wizard
cost: '{1}{R}'
pt: 1/3
keywords: [prowess]
abilities:
- kind: rule
  rule: triggers_again
  what:
    kind: filter
    controller: you
    either:
    - kind: filter
      all: [Shaman]
    - kind: filter
      all: [Wizard]
      but: self
  word: any
