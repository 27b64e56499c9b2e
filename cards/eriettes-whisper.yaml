name: Eriette's Whisper
type: Sorcery
cost: '{3}{B}'
abilities:
- kind: spell
  effects:
  - kind: discard
    amount: 2
    who: {kind: target}
  - kind: create_token
    face:
      name: Wicked
      type: Enchantment - Aura Role
      abilities:
      - kind: keyword
        name: enchant
        quality:
          kind: filter
          all: [Creature]
      - kind: continuous
        what: host
        changes:
        - {kind: modify, power: 1, toughness: 1}
      - kind: triggered
        effects:
        - {kind: lose_life, amount: 1, who: opponents}
        'on':
        - {event: moves, subject: self, origin: battlefield, destination: graveyard}
    attached_to: {kind: target, slot: 2}
  targets:
  - fits:
      kind: filter
      all: [opponent]
  - fits:
      kind: filter
      all: [Creature]
      controller: you
    least: 0
