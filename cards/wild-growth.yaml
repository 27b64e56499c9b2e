name: Wild Growth
type: Enchantment - Aura
cost: '{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Land]
- kind: triggered
  effects:
  - kind: add_mana
    mana: [G]
    who: {kind: controller_of, of: subject}
  'on':
  - {event: tapped_for_mana, subject: host}
