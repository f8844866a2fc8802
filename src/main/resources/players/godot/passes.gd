extends Node
## Draws the transition's passes, each into a texture that those after it read. A plain wipe has none.

const PASSES: Array[Dictionary] = [
{{#passes}}
	{buffer = "{{buffer}}", shader = preload("{{buffer}}.gdshader"), shrink = {{shrink}}, half_float = {{halfFloat}}, columns = {{columns}}, rows = {{rows}} },
{{/passes}}
]
const PICTURES := {
{{#pictures}}
	{{name}} = preload("{{name}}.png"),
{{/pictures}}
}

## Godot draws a viewport before the one that holds it, so those that the passes read belong in here.
var innermost: Node = self

var _materials: Array[ShaderMaterial] = []
var _viewports: Array[SubViewport] = []
var _sides: Array[Texture2D] = [null, null]
var _live: SubViewport
var _layers: Array[CanvasLayer] = []


func _init(last: ShaderMaterial) -> void:
	_materials.append(last)
	for index in range(PASSES.size() - 1, -1, -1):
		var quads := MeshInstance2D.new()
		quads.mesh = _grid(PASSES[index].columns, PASSES[index].rows)
		quads.material = ShaderMaterial.new()
		quads.material.shader = PASSES[index].shader
		var viewport := SubViewport.new()
		viewport.disable_3d = true
		viewport.transparent_bg = true
		viewport.use_hdr_2d = PASSES[index].half_float
		viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
		viewport.add_child(quads)
		innermost.add_child(viewport)
		innermost = viewport
		_materials.append(quads.material)
		_viewports.push_front(viewport)


func _ready() -> void:
	for picture in PICTURES:
		set_uniform(picture, PICTURES[picture])
	for index in PASSES.size():
		set_uniform(PASSES[index].buffer, _viewports[index].get_texture())


func set_uniform(uniform: StringName, value: Variant) -> void:
	for material in _materials:
		material.set_shader_parameter(uniform, value)


func set_sides(from: Texture2D, to: Texture2D) -> void:
	_sides = [from, to]
	set_uniform("from_picture", from)
	set_uniform("to_picture", to)
	set_uniform("from_is_screen", from == null)
	set_uniform("to_is_screen", to == null)


## Has the passes drawn once more, in the coming frame.
func draw(size: Vector2i) -> void:
	set_uniform("resolution", Vector2(size))
	for index in PASSES.size():
		var viewport := _viewports[index]
		viewport.size = (Vector2(size) / PASSES[index].shrink).ceil()
		viewport.get_child(0).scale = Vector2(viewport.size)
		viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
	if not PASSES.is_empty() and (_sides[0] == null or _sides[1] == null):
		_mirror_screen(size)


func release() -> void:
	if _live:
		get_tree().node_added.disconnect(_mirror_layer)
		_live.queue_free()
		_live = null
		_layers.clear()


## The screen does not exist yet when the passes are drawn, so they read a second view of the same worlds.
func _mirror_screen(size: Vector2i) -> void:
	var screen := get_viewport()
	if not _live:
		_live = SubViewport.new()
		_live.world_2d = screen.find_world_2d()
		_live.size_2d_override_stretch = true
		for property in ["msaa_2d", "msaa_3d", "canvas_item_default_texture_filter", "canvas_cull_mask"]:
			_live.set(property, screen.get(property))
		innermost.add_child(_live)
		screen.find_children("*", "CanvasLayer", true, false).map(_mirror_layer)
		get_tree().node_added.connect(_mirror_layer)
	_live.size = size
	_live.size_2d_override = screen.get_visible_rect().size
	_live.canvas_transform = screen.canvas_transform
	_live.render_target_update_mode = SubViewport.UPDATE_ONCE
	var camera := screen.get_camera_3d()
	RenderingServer.viewport_attach_camera(_live.get_viewport_rid(), camera.get_camera_rid() if camera else RID())
	for layer in _layers:
		if is_instance_valid(layer):
			RenderingServer.viewport_set_canvas_transform(_live.get_viewport_rid(), layer.get_canvas(), layer.get_final_transform())
	set_uniform("from_picture", _sides[0] if _sides[0] else _live.get_texture())
	set_uniform("to_picture", _sides[1] if _sides[1] else _live.get_texture())


func _mirror_layer(node: Node) -> void:
	if node is CanvasLayer and node.get_viewport() == get_viewport() and node.layer < get_parent().layer and node not in _layers:
		RenderingServer.viewport_attach_canvas(_live.get_viewport_rid(), node.get_canvas())
		RenderingServer.viewport_set_canvas_stacking(_live.get_viewport_rid(), node.get_canvas(), node.layer, node.get_index())
		_layers.append(node)


## Separate quads. Each corner is its quad's column and row, plus 0 or a half.
static func _grid(columns: int, rows: int) -> ArrayMesh:
	var corners := PackedVector2Array()
	for row in rows:
		for column in columns:
			for corner in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1)]:
				corners.append(Vector2(column, row) + 0.5 * corner)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
