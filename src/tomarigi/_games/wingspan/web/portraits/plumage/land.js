// Land birds other than songbirds, mostly as breeding males. Model-labelled; species.js has the notation.

/** @type {Record<string, string>} */
export const LAND_BIRDS = {
  acorn_woodpecker:
    "woodpecker black white band:black streaks:black,breast head:black throat:lemon forehead:white teardrop:white moustache:cream chin:black skullcap:red hindcrown:red eye:white flash:white bill:black",
  american_kestrel:
    "falcon rust cream breast:peach spots:black,flank face:white crown:steel skullcap:rust sideburn:black bridle:black wing:steel primaries:black wingspots:black backstreaks:black tail:rust tailband:black tailtip:white on:wire",
  annas_hummingbird:
    "hummingbird green silver flank:leaf scales:green,flank head:#c92c68 bib:#c92c68 ear:#a82260 nape:green wing:#6b6470 on:flower,gold",
  bald_eagle:
    "eagle sepia sepia head:white neck:white wing:sepia,brown tail:white bill:gold eye:lemon",
  barn_owl:
    "owl #d6a95f white dots:tan,flank dots:grey,mantle disc:white,cinnamon,heart wing:#d0a05a scapulars:ash wingspots:grey tail:buff,square,.8 eye:sepia,.85 bill:peach legs:ivory on:post",
  barred_owl:
    "owl #85725f ivory barring:brown,band barring:brown,neck streaks:brown,belly streaks:brown,side disc:#d5cdc0,umber wing:umber chequer:ivory wingspots:ivory tailbars:ivory bill:gold",
  belted_kingfisher:
    "kingfisher #5f83a6 white collar:white band:#5f83a6 crest:#5f83a6,ragged loral:white primaries:black tailbars:pearl",
  black_chinned_hummingbird:
    "hummingbird #5b8757 ivory flank:ash cap:moss bib:violet throat:black wing:#6b6470 lean:8 on:flower,rose",
  black_vulture:
    "vulture black black head:#77787b neck:#6c6d70 barring:soot,neck ruff:black flash:black primaries:grey tail:black,square,.8 bill:ash,hook,1.6 legs:pearl on:post",
  broad_winged_hawk:
    "hawk umber ivory breast:cinnamon barring:rust malar:sepia wing:umber,taupe tail:black,square,.9 tailbars:white,.11 on:twig",
  burrowing_owl:
    "burrower #987650 cream barring:brown band:brown spots:cream,band disc:sand,brown wingspots:cream chequer:cream tailbars:cream eye:yellow",
  california_condor:
    "vulture black black head:#ee9668 neck:#e58a86 forehead:soot ruff:black bars:white panel:silver eye:red legs:flesh",
  california_quail:
    "quail taupe buff neck:grey breast:steel flank:brown scales:sepia,belly streaks:white,flank dots:black,hindneck head:taupe border:white ear:umber crown:chestnut forehead:cream gorget:black lore:black brow:white crest:black,topknot tail:slate",
  chimney_swift: "swift #504a47 #67605a throat:ash wing:#45403f tail:sepia,spiky",
  common_nighthawk:
    "flier #6d6357 pearl barring:sepia,body throat:white brow:sand wing:umber primaries:sepia flash:white tail:sepia,notch tailband:white eye:sepia,1.2",
  coopers_hawk:
    "hawk slate ivory face:peach barring:rust breast:peach barring:rust,breast crown:soot eye:red tail:grey,round,1.25 tailbars:soot,.11 tailtip:white",
  downy_woodpecker:
    "woodpecker black white head:white neck:white hindneck:black scapulars:white crown:black mask:black moustache:black hindcrown:red wing:black shoulder:black chequer:white tailedge:white bill:soot,chisel,.62",
  eastern_screech_owl:
    "owl #b4683a ivory streaks:sepia barring:rust disc:#d49a6a,sepia horns:3.4 wing:rust chequer:umber bar:white tail:rust,square,.75 eye:yellow,1.15 on:twig",
  ferruginous_hawk:
    "hawk rust white head:pearl throat:white crown:sand eyeline:brown barring:rust,belly thighs:chestnut wing:taupe,peach coverts:rust backstreaks:umber tail:ivory on:rock",
  golden_eagle:
    "eagle umber sepia nape:#c8923c hindneck:#c8923c hindcrown:#c8923c streaks:brown,hindneck wing:sepia,brown coverts:brown tail:umber tailbars:taupe eye:brown on:rock",
  great_horned_owl:
    "owl #7d6650 buff barring:umber bib:white disc:cinnamon,sepia horns:6.4 wing:brown,sand chequer:sepia wingspots:sepia tailbars:sepia eye:yellow bill:soot",
  greater_prairie_chicken:
    "grouse tan cream barring:umber,body throat:buff eyeline:umber brow:orange crest:umber,pinnae sac:orange wing:brown chequer:cream backstreaks:cream tail:sepia,round",
  greater_roadrunner:
    "roadrunner umber ivory neck:sand streaks:sepia,neck streaks:sepia,breast streaks:ivory,mantle eyeline:sky earspot:orange crest:sepia,ragged wing:bronze,ivory backstreaks:ivory tail:bronze,round tailtip:white eye:lemon",
  inca_dove:
    "dove #b8a998 #ded0c4 scales:umber,body wing:#b0a08e,sepia primaries:chestnut tail:taupe,round,.95 tailedge:white eye:crimson legs:pink on:sand",
  mississippi_kite:
    "falcon #7e8893 silver head:pearl lore:black ring:black wing:slate panel:pearl primaries:black tail:black,notch eye:red cere:slate legs:orange on:twig",
  mourning_dove:
    "dove #ab967d #dcbc9f crown:ash earspot:soot ring:sky wing:#a08c75 wingspots:sepia primaries:slate tail:taupe,wedge,1.2 tailedge:white",
  northern_bobwhite:
    "quail rust ivory band:rust scales:sepia streaks:rust,flank spots:white,hindneck face:white throat:white crown:umber eyeline:black ear:sepia necklace:black wing:brown,buff wingspots:sepia tail:grey,round,.7",
  northern_flicker:
    "woodpecker #a3876a cream spots:black head:sand crown:grey hindcrown:red moustache:black necklace:black rump:white barring:sepia,mantle wing:#a3876a chequer:sepia backstreaks:sepia flash:gold tailbase:gold bill:soot,curved,1.25",
  northern_harrier:
    "hawk #98a2ac white breast:silver head:#98a2ac dots:cinnamon,belly rump:white primaries:black tail:grey,square,1.2 tailbars:slate eye:yellow lean:16 on:post",
  osprey:
    "eagle umber white head:white neck:white eyeline:sepia mask:sepia skullcap:taupe streaks:tan,band wing:sepia,taupe tail:taupe tailbars:sepia bill:black,hook,1.1 cere:steel legs:silver eye:yellow",
  peregrine_falcon:
    "falcon slate ivory barring:soot,belly barring:soot,flank cap:#303642 sideburn:#303642 ring:gold wing:slate,grey primaries:soot tailbars:soot bill:slate,hook,.9 on:rock",
  pileated_woodpecker:
    "woodpecker black black head:white neckstripe:white mask:black moustache:crimson crown:red crest:red,swept flash:white eye:gold bill:slate,chisel,1.2",
  red_bellied_woodpecker:
    "woodpecker black #e2d8c6 belly:peach head:#e2d8c6 crown:#e8432b nape:#e8432b barring:white,mantle wing:black chequer:white backstreaks:white tailbars:white bill:black",
  red_cockaded_woodpecker:
    "woodpecker black white spots:black,flank cheek:white cap:black ear:white malar:black barring:white,mantle wing:black chequer:white tailedge:white bill:black,chisel,.8 on:trunk,#a26f4c backstreaks:white",
  red_headed_woodpecker:
    "woodpecker #212739 white head:#bd1f2d neck:#bd1f2d rump:white wing:white coverts:#212739 primaries:black bill:silver on:trunk,ash",
  red_shouldered_hawk:
    "hawk brown cinnamon head:tan barring:cream wing:sepia chequer:white shoulder:rust bar:rust tail:black tailbars:white",
  red_tailed_hawk:
    "hawk #70513a cream head:brown chin:ivory streaks:sepia,lowband streaks:umber,flank wing:umber,tan backstreaks:sand tail:#c25a2a,round,1.05 lean:6 on:post",
  ruby_throated_hummingbird:
    "hummingbird #35944f white flank:leaf throat:#d81f35 bib:#d81f35 lore:black wing:#6b6470 tail:soot,notch,1.1 on:flower,orange",
  scaled_quail:
    "quail #9aa0a4 #d9cdb4 neck:silver breast:silver scales:soot,body head:ash crest:ivory,bushy wing:#9a9080 backstreaks:white tail:grey on:sand",
  spotted_owl:
    "owl umber brown spots:ivory,body disc:#ab8c69,sepia wing:umber wingspots:white chequer:sand tailbars:sand on:pine",
  swainsons_hawk:
    "hawk #62503f ivory breast:chestnut throat:white forehead:white wing:umber,taupe primaries:sepia tail:grey tailbars:soot lean:8 on:grass",
  turkey_vulture:
    "vulture sepia sepia head:#cf4a4a neck:#c04848 ruff:black wing:sepia,taupe legs:flesh on:bough",
  vauxs_swift:
    "swift #6b5f54 #a3978a throat:pearl breast:ash rump:ash wing:#574d45 tail:umber,spiky,.85 lean:-22",
  white_throated_swift:
    "swift black black throat:white heart:white foreneck:white vent:white cheek:white wing:black panel:soot tail:black,fork,1.4 lean:14",
  wild_turkey:
    "turkey #4c3c2c #3f342c scales:#b07a3c,body neck:#c9494d head:#9fc0dc wattle:red wing:bronze,cinnamon primaries:pearl chequer:sepia plumes:black tail:chestnut,fan tailbars:sepia,.04 tailband:black tailtip:buff",
  yellow_bellied_sapsucker:
    "woodpecker black lemon streaks:soot,flank head:white band:black mask:black malar:black throat:red crown:black forecrown:red barring:cream,mantle wing:black coverts:white shoulder:black chequer:black mirrors:white bill:black,chisel,.85 on:trunk,pearl",
  yellow_billed_cuckoo:
    "cuckoo #927d62 white ring:gold primaries:rust tail:soot,wedge,1.1 tailbars:white,.12 bill:soot,stout,.8,gold",
};
