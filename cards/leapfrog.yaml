name: Leapfrog
type: Creature - Frog
cost: '{2}{U}'
pt: 3/1
abilities:
- kind: continuous
  changes:
  - kind: grant
    keywords: [flying]
  condition:
    kind: compare
    left:
      kind: tally
      'on':
        event: casts
        subject:
          kind: filter
          all: [spell]
          any: [Instant, Sorcery]
          zone: stack
        player: you
    relation: '>='
    right: 1
