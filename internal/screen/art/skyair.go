package art

// softCloud is a heap of puffs that thins away downwards.
func (p *picture) softCloud(light Color) {
	heap := circle(-4, -4, 16).plus(circle(-23, 4, 12), circle(16, 1, 13), circle(31, 8, 9), box(-48, 6, 96, 12, 6))
	p.shade(heap, light, light.Alpha(0))
}

// cloudBanks paints rows of clouds from a level down to the foot of the picture. They rise by some height at the sides.
// Each has a colour for its crests and one for its depths.
func (p *picture) cloudBanks(width, level, rise float64, banks [][2]Color) {
	const puff, apart, depth = 74, 36, 96
	for bank, colors := range banks {
		base := level + apart*float64(bank)
		p.fill(box(-10, base+50, width+20, depth, 0), colors[1])
		for i := range int(width/puff) + 2 {
			x, luck := puff*(float64(i)-0.4*float64(bank)), noise(i, 3+bank)
			lift := rise * (1 - 0.3*float64(bank)) * square(2*x/width-1)
			radius, top := puff*(0.56+0.34*luck), base-lift+14-24*luck
			p.fill(box(x-radius, top, 2*radius, max(2*radius, lift+depth+radius), radius), colors[1])
			p.shade(box(x-radius, top-1, 2*radius, 0.9*radius, 0).within(circle(x, top+radius, radius+0.8)), colors[0], colors[0].Alpha(0))
		}
	}
	p.fill(box(-10, level+apart*float64(len(banks))+depth/2, width+20, 4*width, 0), banks[len(banks)-1][1])
}
