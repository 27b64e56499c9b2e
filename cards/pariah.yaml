name: Pariah
type: Enchantment - Aura
cost: '{2}{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: replace
  'on': {event: damage, other: you}
  redirect: host
