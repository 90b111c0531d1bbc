package book

import (
	"fmt"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/files/stats"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// peoplePages have a row for each person, which opens their card.
type peoplePages struct {
	pages ui.Pages
	// shown is the person whose card is open, and merging the one whose other row is being picked.
	shown, merging *stats.Person
	question       stage.Question
	write          func(change func() error)
}

// total is one of the columns of a person's row.
type total struct {
	title lang.Text
	sign  art.Sprite
	count int
}

func totalsOf(person stats.Person) []total {
	return []total{
		{"Evenings", art.Moon(), person.Evenings}, {"Cups", art.Trophy(), person.Cups},
		{"Games (played)", art.LyingDie('L'), person.Games}, {"Wins", art.GoldStar(), person.Wins},
	}
}

func (p *peoplePages) frame(t theatre.Page, open spread, people []stats.Person) {
	const headHeight, leastRows = 42, 6
	first, end := t.Leaf("people", &p.pages, len(people), theatre.PeoplePerPage)
	rows := max(leastRows, (end-first+1)/2)
	for side, page := range open {
		from, to := first+side*rows, min(end, first+(side+1)*rows)
		if from >= to {
			drawGroup(t.Stage, page, people[first:end])
			break
		}
		head := page.CutTop(headHeight, 2)
		for i, column := range totalsOf(stats.Person{}) {
			t.Sprite(column.sign, totalCell(head, i).Middle(38, 38), art.White)
		}
		for i, person := range people[from:to] {
			p.row(t.Stage, page.Cell(i, 1, rows, 3), from+i+1, person)
		}
	}
	if p.merging != nil {
		p.askWhich(t)
	} else {
		drawLegend(t)
	}
	p.card(t.Stage)
	p.question.Frame(t.Stage)
}

// drawGroup fills a spare page with a photograph of the people.
func drawGroup(s *stage.Stage, page geom.Rect, people []stats.Person) {
	var figures []render.Figure
	for _, person := range people {
		figures = append(figures, render.Figure{Who: person.Character, Mood: art.Delighted, Bot: person.Bot})
	}
	if len(figures) > 0 {
		room := drawMount(s.Canvas, page.Middle(page.W-16, 0.7*page.W))
		s.Backdrop(room, art.Honey)
		s.GroupScene(room, figures)
	}
}

// totalCell is the place of one of the four totals, at the right of a row.
func totalCell(row geom.Rect, column int) geom.Rect {
	return row.CutRight(0.5*row.W, 0).Cell(column, 4, 1, 0)
}

// drawLegend says what the signs over the columns stand for.
func drawLegend(t theatre.Page) {
	strip, style := t.Strip(615, 30), canvas.Heavy(canvas.Body-2).In(art.Lilac).Outlined()
	for i, column := range totalsOf(stats.Person{}) {
		cell, title := strip.Middle(880, strip.H).Cell(i, 4, 1, 8), t.Say(column.title)
		cell = cell.Middle(min(cell.W, t.Measure(title, cell, style).W+44), cell.H)
		t.Sprite(column.sign, cell.CutLeft(30, 6), art.White)
		t.Text(title, cell, style)
	}
}

func (p *peoplePages) row(s *stage.Stage, r geom.Rect, number int, person stats.Person) {
	picked := p.merging != nil && p.merging.Key == person.Key
	touch := s.Touch(r, ui.Spot{ID: ui.ID(fmt.Sprint("person-", number)), Label: person.Name, Selected: picked, Disabled: picked})
	s.FocusRing(r, 14, touch)
	s.Fill(r, 14, art.CharacterColor(person.Character).Mix(art.White, 0.3).Alpha(0.45))
	if touch.Hover || picked {
		s.Fill(r, 14, art.Gold)
		s.Outline(r, 14, canvas.InkLine, art.Ink)
	}
	style := canvas.Heavy(min(canvas.Lead, 0.6*r.H)).In(art.Ink)
	for i, column := range totalsOf(person) {
		s.Text(s.Say("%d", column.count), totalCell(r, i), style.Centered())
	}
	name := r.CutLeft(0.5*r.W, 0)
	side := min(name.H, 56)
	head := name.CutLeft(side+4, 4).Middle(side, side)
	if person.Bot {
		s.Sprite(art.WindUpKey(), geom.Around(head.At(0.9, 0.75), 0.5*side, 0.5*side), art.White)
	}
	s.Sprite(art.Head(person.Character), head, art.White)
	s.Text(render.Shortened(s.Canvas, person.Name, name, style), name.Middle(name.W, 38), style)
	if !touch.Clicked {
		return
	}
	s.Play(cue.Button)
	if p.merging == nil {
		p.shown = &person
	} else {
		p.askToMerge(s, *p.merging, person)
	}
}

// askWhich takes the place of the tabs while the other row of a merge is picked.
func (p *peoplePages) askWhich(t theatre.Page) {
	foot := t.Foot().Middle(min(t.Foot().W, 1000), stage.ButtonHeight)
	cancel := foot.CutLeft(180, 20)
	theatre.DrawPlaque(t.Canvas, foot, t.Say("%s: pick this person's other row.", p.merging.Name), canvas.Heavy(canvas.Lead).In(art.Gold))
	if t.Button(cancel, ui.Button{ID: "cancel", Label: t.Say("Cancel"), Key: ui.Back}) {
		p.merging = nil
	}
}

// card shows one person large, with what can be done to their row.
func (p *peoplePages) card(s *stage.Stage) {
	if p.shown == nil {
		return
	}
	person := *p.shown
	body := s.Dialog("person", person.Name, 900, 590)
	if s.BackButton(&body, s.Say("Close")) {
		p.shown = nil
	}
	actions := []stage.Action{
		{Button: ui.Button{ID: "merge", Label: s.Say("Merge"), Sign: art.SignPlus, Tint: art.Sky}, Do: func() { p.merging = &person }},
		{Button: ui.Button{ID: "forget", Label: s.Say("Forget"), Sign: art.SignBin, Tint: art.Rose}, Do: func() { p.askToForget(s, person) }},
	}
	if len(person.Merged) > 0 {
		separate := ui.Button{ID: "separate", Label: s.Say("Separate"), Sign: art.SignMinus, Tint: art.Mint}
		actions = append(actions, stage.Action{Button: separate, Do: func() { p.askToSeparate(s, person) }})
	}
	buttons := body.CutBottom(stage.ButtonHeight, 14)
	for i, action := range actions {
		if s.Button(buttons.Cell(i, len(actions), 1, 12), action.Button) {
			p.shown = nil
			action.Do()
		}
	}
	s.Star(body.CutLeft(0.8*body.H, 24), render.Figure{Who: person.Character, Mood: art.Delighted, Bot: person.Bot})
	for i, column := range totalsOf(person) {
		paper := s.Paper(body.Cell(i, 2, 2, 12), art.Ivory)
		s.Text(s.Say(column.title), paper.CutBottom(36, 0), canvas.Heavy(canvas.Body).In(art.Well).Centered())
		s.Sprite(column.sign, paper.CutLeft(0.45*paper.W, 0).Middle(paper.H, paper.H), art.White)
		s.Text(s.Say("%d", column.count), paper, canvas.Heavy(canvas.Display).In(art.Ink).Centered())
	}
}

func (p *peoplePages) askToMerge(s *stage.Stage, from, into stats.Person) {
	detail := s.Say("%s, %s: one row will count both, under the name %s. Each evening keeps its score, and no payment changes. "+
		"You can separate them again.", from.Name, into.Name, into.Name)
	if from.Met(into) {
		detail = s.Say("%s, %s: they played in the same game, so they are two people. Count both under the name %s anyway?",
			from.Name, into.Name, into.Name)
	}
	p.question = stage.Question{
		Title: s.Say("Merge two rows?"), Yes: s.Say("Merge"), Detail: detail,
		Then: func() {
			p.merging = nil
			p.write(func() error { return s.Store.AddEdit(from.Merge(into)) })
		},
	}
}

// askToSeparate offers to undo the row's latest merge.
func (p *peoplePages) askToSeparate(s *stage.Stage, person stats.Person) {
	latest := person.Merged[len(person.Merged)-1]
	p.question = stage.Question{
		Title: s.Say("Undo the merge?"), Yes: s.Say("Separate"),
		Detail: s.Say("%s will have a row of their own again.", latest.Name),
		Then:   func() { p.write(func() error { return s.Store.UndoEdit(latest.Edit) }) },
	}
}

func (p *peoplePages) askToForget(s *stage.Stage, person stats.Person) {
	p.question = stage.Question{
		Title: s.Say("Forget this person?"), Yes: s.Say("Forget"),
		Detail: s.Say("%s: this row and this name will leave the book and its pictures for good. "+
			"History, Tonight and open payments stay as they are. Their next game starts a new row.", person.Name),
		Then: func() { p.write(func() error { return s.Store.AddEdit(person.Forget()) }) },
	}
}
