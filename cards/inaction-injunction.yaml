name: Inaction Injunction
type: Sorcery
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: detain
    what: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
