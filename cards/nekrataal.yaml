name: Nekrataal
type: Creature - Human Assassin
cost: '{2}{B}{B}'
pt: 2/1
keywords: [first strike]
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
    regenerate: false
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [Artifact, black]
  'on':
  - {event: moves, subject: self, destination: battlefield}
