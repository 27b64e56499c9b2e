name: Safehold Sentry
type: Creature - Elf Warrior
cost: '{1}{W}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, toughness: 2}
  cost: {mana: '{2}{W}', untap: true}
