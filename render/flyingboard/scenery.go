package flyingboard

import (
	"math"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// The sizes at which the scenery is baked, at a zoom of 1.
const cloudRowSize, cloudSize, sunSize, castleSize, airfieldSize = 640, 250, 160, 600, 600

// middle is the place on the route whose land is shown.
func (v view) middle() float64 { return v.camera + float64(Centre) }

func (v view) weather() art.Weather { return art.WeatherAt(v.middle()) }

func (v view) horizon() float64 { return v.home.Y + 58*v.zoom }

// sized is the place of a sprite of some width and shape, at the layout's zoom.
func (l *Layout) sized(at geom.Point, width, shape float64) geom.Rect {
	return geom.Around(at, math.Round(width*l.zoom), math.Round(shape*width*l.zoom))
}

// repeat calls draw for each of a row of things that is in view. They are some way apart, and pass at a speed, in units a square.
func (v view) repeat(c *canvas.Canvas, apart, speed float64, draw func(nth int, x float64)) {
	apart = math.Round(apart * v.zoom)
	start := math.Round(v.home.X - v.camera*speed*v.zoom)
	for nth := math.Floor(-start/apart - 0.3); start+(nth-0.8)*apart < c.Bounds.W; nth++ {
		draw(int(nth), start+nth*apart)
	}
}

// drawDistance draws all that is behind the route. The farther it is, the more slowly it passes.
func (v view) drawDistance(c *canvas.Canvas) {
	weather := v.weather()
	c.OpenAir()
	c.Wash([]float64{0, 0.56 * v.horizon(), v.horizon(), v.horizon() + 50*v.zoom, v.strip.Y + 49, v.strip.Y + 50, c.Bounds.H},
		weather.High, weather.Middle, weather.Low, weather.Sea(), weather.Sea(), weather.Deep, weather.Deep)
	v.drawHeavens(c, weather)
	v.repeat(c, 520, 18, func(nth int, x float64) {
		at := geom.Pt(x, v.horizon()-v.zoom*(304+44*math.Sin(2.4*float64(nth))))
		c.Sprite(art.Cumulus(nth), v.sized(at, cloudSize, 0.5), weather.Cloud.Mix(weather.Far, weather.Night))
	})
	v.drawRow(c, art.Ridge(), v.horizon()-78*v.zoom, 32, weather.Far)
	v.repeat(c, 500, 60, func(nth int, x float64) {
		c.Sprite(art.Vista(int(math.Round(v.middle())), nth), v.vistaPlace(nth, x), art.White)
	})
	v.drawRow(c, art.CloudRow(), v.horizon()+36*v.zoom, 110, weather.Cloud)
}

// vistaPlace stands a vista on the horizon. Every other one is smaller.
func (v view) vistaPlace(nth int, x float64) geom.Rect {
	place := v.sized(geom.Pt(x, v.horizon()+4*v.zoom), 410-70*float64(nth&1), 0.75)
	return place.Shift(0, -place.H/2)
}

// drawHeavens draws the sun, which is the moon by night. It crosses the sky as the race goes on, and is larger the lower it stands.
func (v view) drawHeavens(c *canvas.Canvas, weather art.Weather) {
	if weather.Night > 0 {
		v.drawNightLights(c, weather.Night)
	}
	sun := geom.Pt(v.stage.At(0.64+0.26*math.Cos(v.camera/11), 0).X, v.horizon()-geom.Lerp(240, 366, weather.Sun)*v.zoom)
	c.Glow(v.sized(sun, 400, 1), weather.Low.Alpha(0.8-0.5*weather.Night))
	c.Moving(art.Sun(weather.Night > 0.5), v.sized(sun, sunSize, 1), canvas.Posed(geom.Lerp(1.6, 0.76, weather.Sun), 0))
}

// drawNightLights draws the northern lights and the stars, at a share of their brightness.
func (v view) drawNightLights(c *canvas.Canvas, bright float64) {
	const stars = 26
	c.Light(art.Aurora(), geom.R(0, 40, c.Bounds.W, 0.56*v.horizon()), art.White.Alpha(bright))
	for i := 0.0; i < stars; i++ {
		_, across := math.Modf(0.618 * i)
		at := geom.Pt(across*c.Bounds.W, 84+i/stars*0.45*v.horizon())
		c.Fill(geom.Around(at, 4, 4).Inset(math.Sin(i)), 4, art.Ivory.Alpha(bright*(1-0.8*i/stars)))
	}
}

// drawRow repeats a sprite across the window.
func (v view) drawRow(c *canvas.Canvas, row art.Sprite, y, speed float64, tint art.Color) {
	// Its copies meet only if it is a whole number of pixels wide.
	width := c.Units(geom.Pt(float64(c.Pixels(geom.R(0, 0, cloudRowSize*v.zoom, 0)).Dx()), 0)).X
	for x := -math.Mod((v.camera+9)*speed*v.zoom, width); x < c.Bounds.W; x += width {
		c.Sprite(row, geom.R(x, y-width/8, width, width/4), tint)
	}
}

// drawForeground draws the dark clouds that the strip lies on.
func (v view) drawForeground(c *canvas.Canvas) {
	v.drawRow(c, art.CloudRow(), v.strip.Y+14+48*v.zoom, 260, v.weather().Deep)
}
