// The Asia Expansion, mostly as breeding males. Model-labelled; species.js has the notation.

/** @type {Record<string, string>} */
export const PLUMAGE = {
  asian_emerald_dove:
    "pigeon #a5706c #b07c78 crown:silver forehead:white brow:white mantle:emerald wing:#239a58 bar:#239a58 shoulder:#2fae68 spur:white primaries:sepia tail:sepia,round,.85 bill:scarlet on:grass",
  asian_koel:
    "cuckoo #1f2536 #1f2536 wing:#1f2840,navy tail:#1f2536,round,1.1 bill:#c5cf98,stout,.8,#c5cf98 eye:red,1.15 on:berries,orange",
  azure_tit:
    "tit #a9bdd4 white head:white eyeline:navy neckbar:navy wing:#3f6fc4,white bars:white tail:#3f6fc4,round,1.1 tailedge:white tailtip:white bill:slate",
  baya_weaver:
    "sparrow #9a7a40 cream breast:yellow head:yellow face:sepia forecrown:yellow crown:yellow wing:umber,buff backstreaks:yellow tail:umber,square,.75 bill:soot,gros on:reed",
  bearded_reedling:
    "tit #d49a55 #efdcc5 flank:#dca464 vent:black head:#a9b7c9 throat:white droop:black wing:cinnamon,cream panel:black primaries:pearl tail:#cf8c4e,wedge,1.5 bill:orange eye:gold,1 legs:black on:reed",
  black_drongo:
    "flycatcher #20242f #20242f wing:#20283a,navy tail:#20242f,fork,1.65 bill:black,stout,.68 eye:crimson on:wire",
  black_naped_oriole:
    "blackbird yellow yellow eyeline:black lore:black backstripe:black napespot:black wing:black,yellow coverts:yellow tail:black,round,.9 tailtip:yellow bill:#ee9a9a,stout,.95 eye:crimson legs:slate on:blossom,scarlet",
  black_stork:
    "stork #262b30 white head:#26332f neck:#2f2c40 chest:#26332f patch:#26332f lore:red ring:red wing:#262b30,forest tail:black on:shallows",
  blue_rock_thrush:
    "thrush #44679c #4a6da3 belly:#9a4a2c scales:navy,breast lore:navy wing:#2c3550,steel tail:#2c3550,square,.85 bill:black,plain,1.15 legs:black lean:-10 on:rock",
  brahminy_kite:
    "hawk #a8502a #a8502a head:white neck:white chest:white streaks:ash,chest wing:#a04a26 primaries:black tail:rust,round,.9 bill:#d8d6a8 cere:lemon",
  brambling:
    "finch black white breast:orange throat:orange head:black bib:orange spots:black,flank rump:white wing:black,peach shoulder:orange bar:white tail:black,notch bill:gold billtip:black on:pine",
  brown_shrike:
    "jay #9c7048 #f0d9ac crown:#ad7440 throat:white cheek:white mask:black brow:white wing:umber,sand tail:#a06a3c,round,.95 bill:black,shrike lean:-14 on:bough",
  common_green_magpie:
    "jay #63c257 #86d46a crown:#b3d648 crest:#9bd04e,swept mask:black backstripe:black wing:#94372a waxtips:white shoulder:#94372a tail:#55b058,wedge,1.2 tailtip:white bill:red,stout,.9 legs:red eye:crimson",
  common_iora:
    "warbler #7f8c2c yellow face:yellow crown:black nape:black wing:black,lemon bars:white tail:black,square,.85 bill:steel,plain eye:ivory legs:steel",
  common_myna:
    "blackbird #6b4836 #7a5440 head:black neck:black band:#38312f vent:white backstripe:black crescent:yellow bare:yellow wing:#5f4030 flash:white primaries:black tail:black,round,.75 tailtip:white bill:yellow,spike,.85 legs:yellow on:sand",
  common_sandpiper:
    "plover #8a7c60 white side:#b0a58e band:#c2b9a5 brow:white eyeline:umber ring:white wing:#85765a wingspots:umber tail:taupe,round,1.15 bill:umber,probe,.55 legs:olive lean:10 on:shallows",
  common_tailorbird:
    "wren #8fa544 ivory nape:ash ear:pearl forecrown:rust skullcap:rust wing:olive tail:olive,pin,1.3 bill:taupe,curved,1.1,flesh eye:tan lean:-8 on:twig",
  common_teal:
    "duck #9ea2a5 silver barring:grey chest:cream dots:sepia,chest stern:black vent:lemon head:#94452a neck:#94452a comma:#1a7a58 wing:#8f9294 backstreaks:white panel:emerald bill:black,duck,.8",
  coppersmith_barbet:
    "finch #4c9440 #d9e2a0 streaks:green streaks:green,belly head:#3c6a58 patch:yellow throat:yellow eyeline:black moustache:black forecrown:red necklace:red wing:#44893c tail:green,square,.6 bill:black,stout,.75 legs:rose on:berries,orange",
  crested_ibis:
    "ibis #fbf1ea #fbf1ea muzzle:red patch:red forecrown:red crest:#f3e6de,wispy wing:#fbeae0 panel:#f8c3a8 primaries:#f5ab8c tail:#f8c3a8 bill:black billtip:red legs:#d9503f eye:gold",
  crested_lark:
    "lark #b09875 cream streaks:umber,band brow:cream ear:tan malar:umber crest:#9c835f,peak wing:taupe,buff backstreaks:umber tail:umber,notch,.85 tailedge:buff bill:horn,curved on:sand",
  desert_finch:
    "finch #cdb08a #e2cfb0 belly:ivory lore:black wing:black,white coverts:#eb9aa6 panel:#eb9aa6 shoulder:#cdb08a tail:black,notch tailedge:white bill:black,cone,1.05",
  desert_wheatear:
    "robin #d6b585 ivory breast:#e8cda0 face:black neckspot:black forecrown:#d6b585 brow:ivory rump:white wing:black,sand scapulars:#e2c89c tail:black bill:black legs:black on:rock,sand",
  eurasian_coot:
    "duck #383b43 #454850 head:black neck:black bill:white,spike,1.1 shield:white eye:red tail:black,round,.6 lean:2",
  eurasian_eagle_owl:
    "owl #96703f #dcb273 streaks:sepia streaks:sepia,breast barring:tan,belly disc:sand,sepia horns:8 wing:brown,buff wingspots:black chequer:sepia tailbars:sepia eye:orange,1.1 bill:black on:rock",
  eurasian_hoopoe:
    "thrush #d9a070 #e5b68c vent:white spray:#e09a52,fan,black wing:black bars:white chequer:white shoulder:#d9a070 tail:black tailband:white tailtip:black bill:soot,arc,1.55 legs:slate look:10 lean:10 on:grass",
  eurasian_kestrel:
    "falcon #b8642f buff spots:sepia head:#94a0b0 throat:cream droop:slate ring:gold wing:#b8642f wingspots:black primaries:sepia tail:#94a0b0,round,1.15 tailband:black tailtip:white on:post",
  eurasian_marsh_harrier:
    "soarer umber chestnut head:buff chest:sand streaks:umber,chest wing:#aab2bb coverts:brown primaries:black tail:silver,round,1.05 eye:yellow lean:10",
  eurasian_treecreeper:
    "creeper #8f6c44 white streaks:ivory,hindneck ear:brown brow:white rump:cinnamon wing:umber,buff chequer:buff wingspots:ivory backstreaks:ivory",
  fire_fronted_serin:
    "finch #8a7440 #e8cb58 streaks:black streaks:black,mantle head:black neck:black band:black forecrown:scarlet wing:sepia,gold backstreaks:black tail:sepia,notch tailedge:gold bill:soot,cone,.7 legs:black on:rock",
  forest_owlet:
    "owl #75685c white band:#75685c barring:umber,flank disc:pearl,taupe wing:#5f5349 chequer:white tail:sepia,square,.85 tailbars:white,.11 eye:yellow bill:gold legs:white on:bough",
  golden_pheasant:
    "pheasant forest #d62a26 head:#e5a868 chest:#d62a26 mantle:forest rump:yellow crown:yellow crest:yellow,mane cape:orange,black wing:chestnut panel:cobalt shoulder:navy tail:tan,long,1.2 tailbars:sepia tailedge:red eye:lemon bill:gold legs:gold",
  graceful_prinia:
    "wren #a5957a ivory flank:cream streaks:umber,hindneck face:#ddd3bd wing:taupe,cream backstreaks:sepia tail:taupe,wedge,1.55 tailtip:white bill:black,fine,.85 eye:tan lean:-30 on:reed",
  grandala:
    "thrush #2f45e0 #3550ee lore:black wing:black shoulder:black tail:black,notch,.8 bill:black,fine legs:black on:rock",
  gray_wagtail:
    "wagtail #8791a0 yellow flank:ivory head:#8791a0 brow:white bib:black moustache:white rump:lime wing:soot,pearl tail:black,square,1.1 tailedge:white legs:flesh",
  great_cormorant:
    "cormorant #22262e #22262e streaks:pearl,hindneck throat:white cheek:white chin:gold lore:gold thighs:white wing:bronze,black eye:emerald bill:ash,saw,1.1",
  great_hornbill:
    "hornbill black black neck:#f3e29a head:#f3e29a face:black vent:white thighs:white wing:black bars:cream waxtips:white mirrors:white tail:white tailband:black bill:gold,horn,1.05,cream casque:#f5c02a",
  great_indian_bustard:
    "bustard #a87a48 white head:white neck:ivory thighs:white crown:black crest:black,bushy lowband:black wing:#a87a48 coverts:#a87a48 panel:soot wingspots:umber tail:tan bill:horn,spike,1.1 legs:lemon look:-8 lean:-8 on:sand",
  great_spotted_woodpecker:
    "woodpecker black ivory vent:red head:white crown:black forehead:cream hindcrown:red malar:black bridle:black wing:black chequer:white shoulder:white scapulars:black tailedge:white bill:soot,chisel,.85",
  greater_adjutant:
    "stork #566070 pearl head:#d9958a neck:#e8b064 forecrown:umber ruff:white gular:#ee9a5a wing:#566070 panel:silver tail:soot bill:#cfc3a0,wedge,1.8 legs:ash eye:white on:sand",
  green_bee_eater:
    "beeeater #5cb043 #7fca58 crown:#c9a53c nape:#b9a83c throat:#5fd0c0 ringlet:black mask:black wing:#52a340 tail:green,pin,1.15 on:wire",
  green_pheasant:
    "pheasant #4f6a48 #17503f head:#1c4a5a neck:#3a3a8c scales:buff,mantle rump:#8fa5a0 patch:red blush:red crest:#1c4a5a,horn wing:#a5835a coverts:#9aabb0 backstreaks:buff tail:#9a9478,long tailbars:sepia eye:gold",
  himalayan_monal:
    "quail #3f4fb5 black head:#17805f neck:#c9622a shawl:#b5b53a foreneck:black throat:black ring:sky spray:#17805f,coronet,emerald rump:white wing:#3a48ad,turquoise shoulder:teal scapulars:violet primaries:black tail:#c9762f,square,1.35 bill:taupe,curved,.9 legs:olive on:rock",
  house_crow:
    "crow black #35363c head:#94938f neck:#94938f band:#85847f muzzle:black forecrown:black patch:black throat:black wing:black,slate bill:black,stout,1.08 lean:-6 on:wire",
  ibisbill:
    "lapwing #a09c92 white head:#97a5b8 neck:#97a5b8 band:#97a5b8 lowband:black muzzle:black crown:black wing:#a09c92 tail:grey bill:crimson,sickle,.75 legs:mauve eye:crimson on:rock",
  indian_peafowl:
    "fowl #1f5fc9 #1c4fb8 belly:#1c3548 mantle:lime loral:white crescent:white spray:#1f5fc9,coronet,teal wing:buff chequer:sepia wingspots:sepia primaries:rust scapulars:#7fa53c train:#2c7a48,peacock,#c9962f legs:ash",
  indian_vulture:
    "vulture #c9b48f #d6c4a2 head:#55504f neck:#46423f ruff:white wing:#c2ac86,cream panel:umber primaries:sepia tail:sepia,square,.8 bill:#dcc67a,hook,1.6 on:rock,sand",
  large_billed_crow:
    "crow black black wing:#252a40,navy bill:black,wedge,.88 tail:black,round,1.05 lean:-4 on:pine",
  little_egret:
    "heron white white lore:silver crest:white,plume plumes:white wing:white primaries:ivory tail:white,spiky,1.2 bill:black,dagger,1.05 legs:black,yellow on:rock",
  little_grebe:
    "diver #4a3d35 #96714c stern:cream chest:#4a3d35 head:#332b29 neck:#94402a cheek:#94402a chin:black spot:lemon wing:#4a3d35 tail:buff,round,.5 bill:black,spike,.85 billtip:ivory eye:lemon chick:sepia,sand,pink",
  little_ringed_plover:
    "plover #a38c68 white collar:white necklace:black band:black forecrown:black mask:black forehead:white goggle:yellow wing:#a38c68 bill:black,fine,.9 lean:-4",
  mandarin_duck:
    "duck #4a4a38 #d6a560 chest:#4f2a58 spur:white stern:white head:cream crown:forest crest:#94452a,mane comma:white mutton:#dc8435,buff wing:bronze,teal fins:#e8913a bill:#e8404a,duck,.62",
  olive_backed_sunbird:
    "warbler #868c38 yellow bib:#262f78 heart:#262f78 wing:moss,olive tail:black,square,.8 tailtip:white bill:black,arc legs:black lean:-16 on:blossom,scarlet",
  oriental_bay_owl:
    "owl #96452a #ebc9a5 dots:sepia dots:gold,hindneck disc:#f0d9c2,chestnut,heart horns:2.2 wing:#96452a wingspots:gold chequer:sepia tail:chestnut,square,.7 eye:sepia,1.2 bill:cream on:twig",
  oriental_magpie_robin:
    "wren #1f2433 white head:#1f2433 chest:#1f2433 wing:black coverts:white shoulder:white tail:black,round,1.25 tailedge:white bill:black,plain,.9,black legs:soot lean:-8 on:post",
  philippine_eagle:
    "eagle #6b4c33 ivory head:buff throat:ivory crest:#cfa872,ragged patch:taupe streaks:brown,hindneck wing:#6b4c33,cream tail:umber,square,1.15 bill:slate,hook,1.55 cere:slate eye:silver",
  plumbeous_redstart:
    "robin #566c92 #5f769c lore:navy vent:rust rump:rust wing:#44567a tail:#b8502a,spread,.95 bill:black lean:10 on:rock",
  purple_heron:
    "heron #6f6c7c #6b3430 neck:#c0733f head:#c0733f chin:white neckstripe:black crown:black moustache:black crest:black,plume shoulder:maroon wing:#6f6c7c,rust plumes:cinnamon legs:tan lean:6 on:marsh",
  red_avadavat:
    "finch #b5282c #d12c2c vent:black dots:white lore:black crescent:white wing:umber wingspots:white tail:black,round,.8 bill:red eye:red legs:flesh on:reed",
  red_crowned_crane:
    "crane white white neck:black head:black comma:white nape:white skullcap:red stripe:red wing:white panel:black primaries:black tail:black,spiky bill:#a5a078 eye:sepia on:rock,white",
  red_junglefowl:
    "fowl #a8351f #1f2c2e neck:#ee9a2f shawl:#f0ad35 head:#dc6a2a face:red crest:red,comb dewlap:red blush:white ruff:#f0a532 rump:orange wing:rust coverts:#1f4f58 shoulder:maroon train:#17453c,sickles,#1f3548 eye:orange",
  red_vented_bulbul:
    "flycatcher #66564a pearl breast:#4f423b scales:ash,chest head:black crest:black,bushy vent:red rump:white wing:umber,ash tail:sepia,square,1.1 tailtip:white lean:14 on:berries",
  red_wattled_lapwing:
    "lapwing #98835f white head:black foreneck:black heart:black neckspot:white earspot:white throatside:white lore:red ring:red wing:#98835f primaries:black tail:white tailband:black bill:red billtip:black legs:yellow eye:red on:sand",
  rhinoceros_auklet:
    "puffin #3f3b3c pearl chest:#75706e flank:#75706e head:#46423f whiskers:white wing:#3a3637 bill:#e8963a,stout,.9 rhino:horn eye:gold legs:horn lean:10",
  rock_pigeon:
    "pigeon #a3adbb #8792a3 head:#6b768a neck:#3f8070 band:#77588a rump:white wing:#aeb7c4 bars:black waxtips:black primaries:slate tail:#8792a3 tailband:black nib:white eye:orange on:rock",
  rook: "crow #25243a #25243a muzzle:#c9c5bd forecrown:#25243a patch:#25243a lore:#c9c5bd wing:#282545,violet bill:#9a9893,spike,1.5 billtip:soot tail:black,round on:grass",
  rose_ringed_parakeet:
    "parrot #6fc548 #9ad85c nape:#8fc9a8 neckbar:rose ringlet:black ring:orange wing:#5cb540 tail:#3fa898,long,1.35 bill:#d62c3a,parrot,.85,black eye:lemon on:twig",
  rosy_starling:
    "blackbird #f2b8b8 #f5c2c0 head:black neck:black band:black vent:black crest:black,mane wing:#222a38 shoulder:#222a38 tail:black,square,.68 bill:#f0a890,spike,.85 legs:flesh on:rock",
  ruddy_shelduck:
    "goose #d47c35 #cf722c head:#f0dcb5 neck:#e5b070 necklace:black stern:black wing:#d47c35 coverts:ivory shoulder:#d47c35 panel:forest primaries:black tail:black bill:black,duck,.8",
  sarus_crane:
    "crane #b0b6bc #b9bec3 upperneck:red head:red crown:#c2c9b8 wing:#aab1b8 primaries:slate tail:white,spiky bill:#b0b595 legs:rose eye:orange on:marsh",
  satyr_tragopan:
    "quail #8a5a3c #c92a26 neck:#c92a26 chest:#c92a26 spots:black dots:white dots:white,belly head:black throat:blue backstripe:red wing:brown wingspots:white shoulder:crimson tail:sepia,round,1.2 legs:flesh on:rock",
  scaly_breasted_munia:
    "finch #9a6238 white scales:sepia scales:sepia,breast head:#8a4c28 muzzle:#63341f bib:#63341f wing:#8f5c36 tail:#b5923f,spiky,.8 bill:slate,gros,.9 legs:slate eye:crimson on:grass",
  small_minivet:
    "flycatcher #757d88 #f6cd6a breast:#f0702a head:#6b727d face:#33353c throat:#33353c rump:#f0702a wing:black flash:orange panel:orange tail:black,wedge,1.25 tailedge:orange lean:16",
  smew: "diver white white flank:pearl mantle:black neck:white spur:black stern:grey spot:black ring:black lore:black backstripe:black crest:white,bushy wing:white,black primaries:soot scapulars:black shoulder:white tail:grey bill:slate,saw,.62",
  spoon_billed_sandpiper:
    "plover #96703f white head:#c9703a breast:#d48a55 spots:sepia,band muzzle:#e5b890 crown:brown wing:umber,cinnamon backstreaks:black bill:black,spoon legs:black",
  spotted_dove:
    "dove #94806a #cfa8a0 head:#b0adb5 shawl:black dots:white,shawl wing:#8f7a62 wingspots:buff shoulder:ash tail:umber,wedge,1.1 tailtip:white eye:orange on:sand",
  sri_lanka_blue_magpie:
    "jay #2f6fd6 #3578dc head:#8f3d22 neck:#8f3d22 band:#8f3d22 goggle:red wing:#9a4425 shoulder:#2f6fd6 tail:#3578dc,wedge,1.35 tailtip:white bill:red,stout,.85 legs:red on:bough",
  sri_lanka_frogmouth:
    "frogmouth #a8622f #c0824a dots:white,band spots:cream,belly brow:buff wing:#9c5a2c wingspots:white tail:rust,wedge,.9 tailbars:umber bill:horn on:twig",
  stork_billed_kingfisher:
    "kingfisher #2f98b5 #eeb555 head:#96795a neck:#eeb555 throat:#f3d08a wing:#2a88b5 tail:#2a78b8,round,1.15 bill:#dc2f2a,wedge,1.15 legs:red",
  trumpeter_finch:
    "finch #b5988a #e2b0a8 head:#b0a8aa muzzle:#e5959a rump:pink wing:taupe,pink tail:taupe,notch,.8 bill:#ee5a35,gros,.8 legs:flesh lean:12 on:rock,sand",
  twite:
    "finch #9a7648 ivory face:#d9ac6a breast:#d9b780 streaks:umber streaks:sepia,hindneck rump:pink wing:umber,buff bars:buff flash:white backstreaks:sepia tail:sepia,notch,1.1 bill:#ecd060,cone,.72 legs:black on:wire",
  verditer_flycatcher:
    "flycatcher #35b5cf #55c5d6 forecrown:#5fd6ea lore:black scales:pearl,vent wing:#2aa0c0 tail:#2a92bd bill:black,stub,1.1",
  violet_cuckoo:
    "cuckoo #5f2f8f white head:#63309a neck:#63309a chest:#63309a barring:plum,belly ring:red wing:#562a85,violet tail:plum,round,.8 tailtip:white bill:#f5a52a,curved,.85,orange eye:red",
  white_browed_tit_warbler:
    "tit #8f8490 #9a6fb8 belly:#d9a5a8 flank:#6f6fd0 face:#a878b5 crown:#bd6a42 brow:white rump:#5f78e0 wing:taupe tail:#35508f,round,1.15 bill:black,fine,.7 eye:red legs:black on:pine",
  white_crested_laughingthrush:
    "jay #85482a #94552f head:white neck:white breast:white crest:white,mop mask:black wing:#75432a tail:sepia,round,.85 bill:black,plain,1.1 legs:slate lean:6 on:bough",
  white_headed_duck:
    "duck #a5683a #ad7545 chest:#8a4528 neck:black head:white skullcap:black wing:#9a6c45 tail:sepia,spiky,1.6 bill:#55b0ee,shovel,.78 nib:#55b0ee lean:3",
  white_throated_kingfisher:
    "kingfisher #6b3522 #6b3522 heart:white throat:white scapulars:#25aad9 wing:#25aad9 bar:black shoulder:#6b3522 primaries:black tail:#2498d0,round,1.2 bill:#d62f2a,wedge,.95 legs:red on:wire",
  willow_tit:
    "tit #9a9184 ivory flank:buff cheek:white ear:white cap:black chin:black wing:#77726b,pearl panel:silver lean:6 on:bough",
  yellow_bittern:
    "bittern #ad8548 cream neck:#d6a868 head:#d6a868 streaks:tan,foreneck crown:soot wing:#dcbd7f primaries:black panel:black tail:black bill:gold legs:lime look:-24 lean:-8",
  zebra_dove:
    "dove #9c8c78 #dfbdb2 head:#a8b2bd nape:taupe barring:black,neck barring:black,flank barring:black,mantle ring:sky wing:#9c8c78,sepia bars:sepia tail:umber,wedge,1.05 tailedge:white bill:steel eye:pearl lean:8 on:grass",
};
