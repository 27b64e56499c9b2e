name: Gisela, the Broken Blade
type: Legendary Creature - Angel Horror
cost: '{2}{W}{W}'
pt: 4/3
keywords: [flying, first strike, lifelink]
abilities:
- kind: triggered
  effects:
  - kind: remember
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
        controller: you
        owner: you
        named: Bruna, the Fading Light
  - kind: move
    what:
      kind: together
      of: [self, remembered]
    to: exile
  - kind: meld
    what: result
    pair: ['Gisela, the Broken Blade', 'Bruna, the Fading Light']
    into:
      name: Brisela, Voice of Nightmares
      type: Legendary Creature - Eldrazi Angel
      pt: 9/10
      keywords: [flying, first strike, vigilance, lifelink]
      abilities:
      - kind: rule
        rule: cant_be_cast
        what:
          kind: filter
          all: [spell]
          zone: stack
          controller: opponents
          bounds:
          - {stat: mana_value, relation: <=, amount: 3}
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: all_of
    of:
    - kind: exists
      of: {kind: filter, controller: you, owner: you, among: self}
    - kind: exists
      of:
        kind: filter
        all: [Creature]
        controller: you
        owner: you
        named: Bruna, the Fading Light
