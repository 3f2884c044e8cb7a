"""The colours. To add a theme, add a Theme to THEMES, naming only what differs from MEADOW."""

from snake.ui.draw.palette import Theme, two_tone

# fmt: off
MEADOW = Theme(
    "MEADOW", "",
    snake=0x2878F0, snake_edge=0x102870, snake_mark=0x90D8FF,
    snake_eye=0xFFFFFF, snake_pupil=0x101828,
    rival=0xFF9820, rival_edge=0x702808, rival_mark=0xFFE890,
    rival_eye=0xFFFFFF, rival_pupil=0x101828,
    dead=0x9098A0, dead_edge=0x384048, dead_mark=0xC8D0D0,
    dead_eye=0xFFFFFF, dead_pupil=0x101828,
    paper=0x103020, panel=0x205038, ink=0xF8F8E8, faint=0x90C098,
    accent=0xA8E050, on_accent=0x103020, alert=0xFF7058, gold=0xFFD030,
    ground=0xB0E060, checker=0x98D050, scenery=0x78B840, scenery_light=0xE0F8A8,
    frame=0x408830, wall=0x288038, wall_light=0x50B048, wall_dark=0x104820,
    outline=0x382028, shine=0xFFFFFF, hole=0x181028,
    fruit=0xF83830, fruit_dark=0xB81828, leaf=0x188030, gold_dark=0xE08810,
    gem=0xFF70D8, gem_dark=0xB828B0, portal=0xA858F8, wood=0xC88040,
    fur=0xD8D0C8, pink=0xFF88A0, hazard=0xFF5018,
    pair_1=0xFFC820, pair_2=0x20C8D8, pair_3=0xF858B8,
    tunnel_1=0xFF8820, tunnel_2=0x48D048, tunnel_3=0xB068FF,
)

# On offer in OPTIONS.
THEMES = (
    MEADOW,
    two_tone("PHONE", "A GREY-GREEN LCD", paper=0xA8C090, ink=0x203020),
    # Blue against orange, and every pair that matters differs in lightness too.
    Theme(
        "CONTRAST", "COLOUR-BLIND SAFE",
        snake=0x3098F0, snake_edge=0x1868C8, snake_mark=0xD8F0FF,
        rival=0xF8E860, rival_edge=0xB0A020, rival_mark=0x383000,
        paper=0x000000, panel=0x303030, ink=0xFFFFFF, faint=0xA8A8A8,
        accent=0x58B0F0, on_accent=0x000000, alert=0xFFA810, gold=0xF8E860,
        ground=0x101010, checker=0x202020, scenery=0x303030, scenery_light=0x383838,
        frame=0xB0B0B0, wall=0x909090, wall_light=0xC8C8C8, wall_dark=0x585858,
        outline=0x000000, fruit=0xFF9000, fruit_dark=0xD06800, leaf=0xFFFFFF,
        gem=0xFFFFFF, gem_dark=0x88C8FF, portal=0x1868C8, hazard=0xFF9000,
        pair_1=0xF8E860, pair_2=0x58B0F0, pair_3=0xFFFFFF,
        tunnel_1=0xFF9000, tunnel_2=0x88C8FF, tunnel_3=0xFFFFFF,
    ),
    Theme(
        "NEON", "",
        snake=0x10C0D8, snake_edge=0x086888, snake_mark=0xD0FFFF,
        rival=0xFFA020, rival_edge=0x985008, rival_mark=0xFFF0B0,
        paper=0x080418, panel=0x281858, ink=0xF8F0FF, faint=0x9080C8,
        accent=0x20E8E8, on_accent=0x080418, alert=0xFF58A0, gold=0xFFE040,
        ground=0x100828, checker=0x201040, scenery=0x382070, scenery_light=0x503898,
        frame=0xC040F0, wall=0x5830C0, wall_light=0xA078FF, wall_dark=0x301878,
        outline=0x080418, fruit=0xFF3890, fruit_dark=0xC01878, leaf=0x58F888, portal=0x58F888,
    ),
)

# The adventure's worlds.
WORLD_THEMES = (
    MEADOW,
    Theme(
        "TOMB", "",
        paper=0x382010, panel=0x604020, faint=0xD0B080, accent=0xF8D078, on_accent=0x382010,
        ground=0xF8E0A0, checker=0xE8CC88, scenery=0xD0B068, scenery_light=0xFFF0C8,
        frame=0xA86830, wall=0xB87038, wall_light=0xE0A058, wall_dark=0x683818,
    ),
    Theme(
        "WOOD", "",
        snake=0x48A0FF, snake_edge=0x1850C8, snake_mark=0xB8E8FF,
        paper=0x081020, panel=0x183048, faint=0x80A8C0, accent=0x88E0C0, on_accent=0x081020,
        ground=0x285060, checker=0x204050, scenery=0x387078, scenery_light=0x58988C,
        frame=0x48A070, wall=0x30985C, wall_light=0x78D080, wall_dark=0x082820,
        outline=0x101020, leaf=0x78D858,
    ),
    Theme(
        "ICE", "",
        paper=0x102848, panel=0x204878, faint=0x98C0E8, accent=0xA8E8FF, on_accent=0x102848,
        ground=0xE8F8FF, checker=0xD0E8F8, scenery=0xB0D0F0, scenery_light=0xFFFFFF,
        frame=0x58A8D0, wall=0x68C0D8, wall_light=0xC0F8F8, wall_dark=0x286890,
    ),
    Theme(
        "VOLCANO", "",
        snake=0x48A0FF, snake_edge=0x1850C8, snake_mark=0xB8E8FF,
        paper=0x200808, panel=0x502020, faint=0xD09888, accent=0xFFA838, on_accent=0x200808,
        ground=0x584048, checker=0x483038, scenery=0x382028, scenery_light=0x905040,
        frame=0xF06018, wall=0x988890, wall_light=0xC8B8B8, wall_dark=0x201018,
        outline=0x180810, leaf=0x78D858,
    ),
)

# As the calculator's original: a red snake and green fruit on black.
CALCULATOR = Theme(
    "CALCULATOR", "",
    snake=0xFF0000, snake_edge=0xFF0000, snake_mark=0xFF0000,
    paper=0x000000, panel=0x282828, ink=0xFFFFFF, faint=0xA0A0A0,
    accent=0xFF0000, on_accent=0xFFFFFF, alert=0xFF5040, gold=0xFFFFFF,
    ground=0x000000, checker=0x000000, frame=0xC0C0C0,
    outline=0x000000, shine=0x00FF00, fruit=0x00FF00, fruit_dark=0x00FF00, leaf=0x00A000,
)
# fmt: on

ONE_BIT = two_tone("ONE BIT", "", paper=0x000000, ink=0xFFFFFF)
