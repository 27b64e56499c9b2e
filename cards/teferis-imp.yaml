name: Teferi's Imp
type: Creature - Imp
cost: '{2}{U}'
pt: 1/1
keywords: [flying, phasing]
abilities:
- kind: triggered
  effects:
  - {kind: discard}
  'on':
  - {event: phases_out, subject: self}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: phases_in, subject: self}
