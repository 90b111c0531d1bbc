package start

import (
	"math"
	"slices"

	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// Shelf is What shall we play?: a toy chest for each game, with the party looking on.
type Shelf struct {
	open bool
	// lit is the game that Play would pick.
	lit     rules.GameID
	mouseOn rules.GameID
	seconds float64
	// pickedAt is the table at which a game was picked. The shelf stays until the next, or the old game's screen would take a press.
	pickedAt protocol.TableID
}

// Show opens the shelf, with a game's chest lit.
func (f *Shelf) Show(lit rules.GameID) { *f = Shelf{open: true, lit: lit} }

// Showing reports whether the shelf is open. It closes once the next game is no longer this screen's to pick.
func (f *Shelf) Showing(p *Party) bool {
	f.open = f.open && p.May(protocol.Next) && p.Table.Phase != protocol.Playing && (f.pickedAt == 0 || f.pickedAt == p.Table.ID)
	return f.open
}

// Frame draws the shelf.
func (f *Shelf) Frame(s *stage.Stage, p *Party) {
	const rim, depth = 252, 900
	s.Layer("games")
	s.Sound.Music(cue.Calm)
	f.seconds += s.DemoSeconds()
	table := geom.R(-0.9*s.Bounds.W, rim, 2.8*s.Bounds.W, depth)
	s.CloseRoom(table, art.FeltLining)
	title := geom.R(240, 16, s.Bounds.W-480, 90)
	s.Glow(title.Pad(-100, -130), art.Berry.Mix(art.Gold, 0.45).Alpha(0.6))
	s.Wordmark([]string{s.Say("What shall we play?")}, title, 0.9*title.H, art.GoldDark)
	kits := slices.Clone(s.Kits)
	kits[0], kits[1] = kits[1], kits[0] // The first game has the middle.
	row := geom.R(0, rim+48, s.Bounds.W, s.Bounds.H-rim-58)
	row = row.Middle(min(row.W-16, 1260), min(row.H, 440))
	lit := slices.IndexFunc(kits, func(kit stage.Kit) bool { return kit.ID == f.lit })
	pool := row.Cell(lit, len(kits), 1, 0)
	drawForeground(s, row.Y+20)
	render.Sunburst(s.Canvas, pool.At(0.5, 0.52), 340, 0.12, art.Lamp.Alpha(0.55))
	drawOnlookers(s, p, table, pool.Center())
	if p.May(protocol.PlanCup) && hangCup(s, p) {
		f.open = false
		p.Cup.Show()
	}
	for i, kit := range kits {
		if f.chest(s, p, row.Cell(i, len(kits), 1, 8), kit) {
			f.pickedAt = p.Table.ID
			p.Next(kit)
		}
	}
	for key, step := range map[ui.Action]int{ui.Left: len(kits) - 1, ui.Right: 1} {
		if s.Take(key) {
			f.lit = kits[(lit+step)%len(kits)].ID
			s.Focus("")
		}
	}
	back := ui.Button{ID: "close", Label: s.Say("Back"), Sign: art.SignPrevious, SignOnly: true, Key: ui.Back}
	drawKeys(s, []stage.Action{{Button: back, Do: func() { f.open = false }}}, topRow(s), 0)
	if hangInvitation(s, p, false) {
		p.Invite(s)
	}
}

// hangCup puts the way to the cup on the wall, and reports whether it was pressed.
func hangCup(s *stage.Stage, p *Party) bool {
	return hangSign(s, true, ui.Spot{ID: "cup", Label: results.CupLabel(p.Table.Evening, s.Language)}, func(r geom.Rect) {
		s.Toy(r, art.Trophy(), 0.5, 0.4, 1.05, 0)
		s.Toy(r, art.GoldStar(), 0.17, 0.66, 0.42, -0.3)
		s.Toy(r, art.GoldStar(), 0.83, 0.66, 0.42, 0.3)
	})
}

// chest draws a game's chest over its motto or the Play button, and reports whether the game was picked.
func (f *Shelf) chest(s *stage.Stage, p *Party, r geom.Rect, kit stage.Kit) bool {
	foot := r.CutBottom(84, 4)
	foot = foot.Middle(min(foot.W, 290), foot.H)
	t := s.Touch(r, ui.Spot{ID: ui.ID("tab-" + kit.ID), Label: s.Say(kit.Title)})
	if t.Focused || t.Hover && f.mouseOn != kit.ID { // A mouse at rest leaves the choice to the keys.
		f.lit = kit.ID
	}
	if t.Hover {
		f.mouseOn = kit.ID
	}
	width, lit := math.Floor(min(r.W, r.H/(art.ChestLidHeight+art.ChestFrontHeight-0.03))), f.lit == kit.ID
	shade := art.White
	if !lit { // It stands further back, out of the light.
		width, shade = math.Floor(0.8*width), art.White.Mix(art.Panel, 0.22)
		r, foot = r.Shift(0, -22), foot.Shift(0, -18)
	}
	front := geom.R(r.Center().X-width/2, r.Bottom()-width*art.ChestFrontHeight, width, width*art.ChestFrontHeight)
	s.Glow(geom.Around(front.At(0.5, 0.95), 1.45*width, 0.34*width), art.Black.Alpha(0.85))
	seconds := 0.0
	if lit {
		s.Glow(geom.Around(front.At(0.5, 0.1), 1.7*width, 1.25*width), art.Lamp.Alpha(0.5))
		seconds = f.seconds
	}
	lid := geom.R(front.X, front.Y-width*(art.ChestLidHeight-0.03), width, width*art.ChestLidHeight)
	s.Sprite(art.ChestLid(kit.Chest.Lining), lid, shade)
	if lit {
		drawBulbs(s, geom.Around(lid.Center().Shift(0, -0.08*width), 0.83*width, 0.34*width), 7)
	}
	kit.Chest.DrawToys(s, lid, seconds)
	s.Sprite(art.ChestFront(kit.Chest.Lining), front, shade)
	name, letters := front.Inset(0.075*width), 0.096*width
	if lit { // Its title is the largest, even if it is the longest.
		letters = 0.112 * width
	}
	s.Text(s.Say(kit.Title), name, canvas.Heavy(math.Round(letters)).Outlined().Centered())
	s.FocusRing(lid.Union(front), 24, t)
	if _, saved := p.Table.SaveOf(kit.ID); saved {
		drawName(s, geom.Around(front.At(0.5, 0), 0.9*width, 28), s.Say("Saved game"), art.Gold)
	}

	players := s.Say("%d–%d players", kit.MinPlayers, party.MostIn(kit.Game))
	if lit {
		play := ui.Button{ID: "play", Label: s.Say("Play (a game)"), Hint: players, Main: true, NoTab: true}
		return s.Button(foot.Middle(min(foot.W, 270), foot.H), play) || t.Clicked
	}
	s.Text(s.Say(kit.Chest.Motto), foot.CutTop(38, 0), canvas.Heavy(canvas.Body+2).In(art.Cream).Outlined().Centered())
	s.Text(players, foot.CutTop(30, 0), canvas.Plain(canvas.Small+2).In(art.Mint).Centered())
	return t.Clicked
}

// drawOnlookers seats the party behind a table, looking at a point. A crowd sits in two rows, with no room for names.
func drawOnlookers(s *stage.Stage, p *Party, table geom.Rect, watched geom.Point) {
	const leastNamed, namedStep, crowdStep, invitation = 84, 104, 34, codeWidth + 40
	chairs := p.Table.Chairs
	span := min(s.Bounds.W-invitation-14, 160*float64(len(chairs)))
	// They close up to keep from behind the cup's sign, as far as they can.
	needed := namedStep * float64(len(chairs))
	if span < leastNamed*float64(len(chairs)) {
		needed = crowdStep * float64(len(chairs))
	}
	span = min(span, max(s.Bounds.W-invitation-signWidth-34, needed))
	step := span / float64(len(chairs))
	left := min((s.Bounds.W-span)/2, s.Bounds.W-invitation-span)
	size, crowd := geom.Clamp(12*math.Round(step/11), 96, 144), step < leastNamed
	widths := slices.Repeat([]float64{step}, len(chairs))
	if !crowd {
		widths = roomByName(s, chairs, span)
	}
	var front []sitter
	for i, chair := range chairs {
		base := chairLayout{table: table}.rim(left + widths[i]/2)
		left += widths[i]
		toward := watched.Sub(base)
		figure := render.Figure{Who: chair.Character, Bot: chair.Bot != rules.Person, Look: toward.Mul(1 / toward.Len())}
		if math.Abs(toward.X) < 130 {
			figure.Mood = art.Delighted
		}
		square := geom.R(base.X-size/2, base.Y-size, size, size)
		if crowd && i%2 == 1 {
			square = square.Shift(0, -0.46*size)
			figure.DrawSeated(s.Canvas, square)
		} else {
			front = append(front, sitter{figure: figure, square: square, base: base})
		}
		s.Spots.Mark(chair.Character, square)
	}
	drawSitters(s, front, func() { drawRim(s, table) })
	if crowd {
		return
	}
	for i, chair := range chairs {
		drawName(s, geom.Around(front[i].base.Shift(0, 26), widths[i]-2, tagHeight), chair.Name, art.CharacterColor(chair.Character))
	}
}

// roomByName shares a span out among some chairs, so that long names get what short ones leave.
// If that is not enough, all get the same.
func roomByName(s *stage.Stage, chairs []protocol.Chair, span float64) []float64 {
	const face = 62
	count, spare := float64(len(chairs)), span
	widths := make([]float64, len(chairs))
	for i, chair := range chairs {
		widths[i] = max(face, render.NameWidth(s.Canvas, chair.Name))
		spare -= widths[i]
	}
	if spare < 0 || slices.Max(widths) <= span/count {
		return slices.Repeat([]float64{span / count}, len(chairs))
	}
	for i := range widths {
		widths[i] += spare / count
	}
	return widths
}

// drawBulbs lights the top half of an oval.
func drawBulbs(s *stage.Stage, oval geom.Rect, bulbs int) {
	for i := range bulbs {
		way := geom.Polar(0.5, math.Pi*(1+float64(i+1)/float64(bulbs+1)))
		at := oval.At(0.5+way.X, 0.5+way.Y)
		s.Glow(geom.Around(at, 46, 46), art.Lamp.Alpha(0.8))
		s.Sprite(art.Bead(), geom.Around(at, 15, 15), art.Ivory)
	}
}

// drawForeground darkens the window from a height down, and most in its corners.
func drawForeground(s *stage.Stage, top float64) {
	var knots []canvas.Knot
	for i, gloom := range []float64{0.75, 0.35, 0.15, 0.35, 0.75} {
		x := s.Bounds.W * float64(i) / 4
		knots = append(knots, render.Tint(geom.Pt(x, top), art.Night.Alpha(0)), render.Tint(geom.Pt(x, s.Bounds.H), art.Night.Alpha(gloom)))
	}
	render.Wash(s.Canvas, knots...)
}
