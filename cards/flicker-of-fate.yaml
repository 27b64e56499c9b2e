name: Flicker of Fate
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: move
    what: {kind: target}
    to: battlefield
    controller: owner
  targets:
  - fits:
      kind: filter
      any: [Creature, Enchantment]
