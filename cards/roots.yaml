name: Roots
type: Enchantment - Aura
cost: '{3}{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
    none: [flying]
- kind: triggered
  effects:
  - {kind: tap, what: host}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- {kind: rule, rule: doesnt_untap, what: host}
