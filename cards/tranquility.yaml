name: Tranquility
type: Sorcery
cost: '{2}{G}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Enchantment]
